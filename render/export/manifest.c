#include "render/export/manifest.h"

#include <errno.h>
#include <inttypes.h>
#include <libdeflate.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "render/errors.h"
#include "render/export/plan.h"

static const char HEADING[] = "quarterturn export 1\n";

Phrase picture_name(int64_t number, Format format) {
    return phrase_printf("%06" PRId64 "%s", number, FORMAT_ENDINGS[format]);
}

static Phrase jpeg_name(int64_t number) {
    return phrase_printf("%06" PRId64 ".jpg", number);
}

static bool names_picture(const char *name, int64_t number) {
    return strcmp(name, jpeg_name(number).text) == 0 ||
           strcmp(name, picture_name(number, FORMAT_PNG).text) == 0 ||
           strcmp(name, picture_name(number, FORMAT_GIF).text) == 0;
}

bool is_exported_name(const char *name) {
    return strcmp(name, CAPTIONS_NAME) == 0 || strcmp(name, MANIFEST_NAME) == 0 ||
           names_picture(name, strtoll(name, NULL, 10));
}

int64_t folder_picture_count(const ExportPlan *plan) {
    return plan->lesson ? plan->segment_count + plan->lesson->lesson->images.count
                        : plan->frame_count;
}

Phrase image_name(const Lesson *lesson, const Image *image) {
    int number = image->number + 1;
    for (int i = 0; i < lesson->slides.count; i++) {
        const Slide *slide = &lesson->slides.items[i];
        number += !slide->block ? 0 : slide->block->asks && last_stage(slide->body) == 0 ? 2 : 1;
    }
    return image->is_jpeg ? jpeg_name(number) : picture_name(number, FORMAT_PNG);
}

Phrase folder_picture_name(const ExportPlan *plan, int64_t number) {
    if (!plan->lesson)
        return frame_name(number);
    const Lesson *lesson = plan->lesson->lesson;
    if (number > plan->segment_count)
        return image_name(lesson, lesson->images.items[number - plan->segment_count - 1]);
    const bool moves = plan->segments[number - 1].sequence.selection.count > 1;
    return picture_name(number, moves ? FORMAT_GIF : FORMAT_PNG);
}

/* NULL for a link, a pipe or anything else that is not a plain, readable file. */
static FILE *open_plain_file(const char *folder, const char *name) {
    const Path path = path_join(folder, name);
    struct stat found;
    return lstat(path.text, &found) == 0 && S_ISREG(found.st_mode) ? fopen(path.text, "rb") : NULL;
}

static Phrase entry_line(const char *name, uint32_t checksum, size_t size) {
    return phrase_printf("%08" PRIx32 " %zu %s\n", checksum, size, name);
}

Phrase manifest_line(const char *folder, const char *name) {
    FILE *file = open_plain_file(folder, name);
    if (!file)
        return (Phrase){""};
    uint32_t checksum = 0;
    size_t size = 0;
    char block[1 << 16];
    for (size_t got; (got = fread(block, 1, sizeof block, file)) > 0; size += got)
        checksum = libdeflate_crc32(checksum, block, got);
    fclose(file);
    return entry_line(name, checksum, size);
}

void manifest_begin(FILE *manifest) {
    fputs(HEADING, manifest);
}

bool manifest_add_file(FILE *manifest, const char *folder, const char *name) {
    const Phrase line = manifest_line(folder, name);
    fputs(line.text, manifest);
    return line.text[0];
}

void manifest_add_bytes(FILE *manifest, const char *name, const void *bytes, size_t size) {
    fputs(entry_line(name, libdeflate_crc32(0, bytes, size), size).text, manifest);
}

static Phrase next_line(FILE *manifest) {
    Phrase line;
    if (!manifest || !fgets(line.text, sizeof line.text, manifest))
        line.text[0] = '\0';
    return line;
}

static Phrase name_in(const char *line) {
    const char *space = strrchr(line, ' ');
    const char *name = space ? space + 1 : "";
    return phrase_word(name, strcspn(name, "\n"));
}

/* A pass over the names that an export removes or replaces. */
typedef struct Pass Pass;
struct Pass {
    const ExportPlan *plan;
    /* `line` is what the list says of the name, HEADING for a true list, or NULL. */
    bool (*visit)(const Pass *pass, const char *name, const char *line);
    const Progress *progress;
    const char *aside;
    Error *error;
};

/* The old picture of that number if `line` lists it, and the new one if its name is another. */
static bool visit_picture(const Pass *pass, int64_t number, const char *line) {
    const Phrase old = name_in(line ? line : "");
    if (line && !pass->visit(pass, old.text, line))
        return false;
    if (number > folder_picture_count(pass->plan))
        return true;
    const Phrase new = folder_picture_name(pass->plan, number);
    return strcmp(new.text, old.text) == 0 || pass->visit(pass, new.text, NULL);
}

/* No name is taken from the list: it can only vouch for the names that an export gives. */
static bool visit_all(const Pass *pass) {
    FILE *manifest = open_plain_file(pass->plan->request.path, MANIFEST_NAME);
    const bool is_ours = strcmp(next_line(manifest).text, HEADING) == 0;
    bool is_well = pass->visit(pass, MANIFEST_NAME, is_ours ? HEADING : NULL);

    Phrase line = next_line(is_ours ? manifest : NULL);
    int64_t number = 1;
    for (; is_well && names_picture(name_in(line.text).text, number); number++) {
        is_well = visit_picture(pass, number, line.text);
        line = next_line(manifest);
    }
    if (manifest)
        fclose(manifest);
    for (; is_well && number <= folder_picture_count(pass->plan); number++)
        is_well = visit_picture(pass, number, NULL);
    const bool lists_captions = strcmp(name_in(line.text).text, CAPTIONS_NAME) == 0;
    return is_well && pass->visit(pass, CAPTIONS_NAME, lists_captions ? line.text : NULL);
}

static bool check_file(const Pass *pass, const char *name, const char *line) {
    const ExportRequest *request = &pass->plan->request;
    const Path path = path_join(request->path, name);
    struct stat found;
    if (progress_cancelled(pass->progress))
        return give_up(pass->error, E_CANCELLED);
    if (lstat(path.text, &found) != 0)
        return true;
    if (S_ISDIR(found.st_mode))
        return refuse(pass->error, E_FOLDER_IN_THE_WAY, quote_path(path.text).text);
    if (!request->force && line != HEADING &&
        !(line && strcmp(line, manifest_line(request->path, name).text) == 0))
        return refuse(pass->error, line ? E_EDITED_FILE : E_FOREIGN_FILE,
                      quote_path(path.text).text);
    return !S_ISREG(found.st_mode) || access(path.text, W_OK) == 0 ||
           cannot_write(pass->error, path.text, errno);
}

bool manifest_check(const ExportPlan *plan, const Progress *progress, Error *error) {
    return visit_all(&(Pass){plan, check_file, .progress = progress, .error = error});
}

static bool move_file(const Pass *pass, const char *name, const char *line) {
    (void)line;
    const Path path = path_join(pass->plan->request.path, name);
    return rename(path.text, path_join(pass->aside, name).text) == 0 || errno == ENOENT ||
           cannot_write(pass->error, path.text, errno);
}

bool manifest_set_aside(const ExportPlan *plan, const char *aside, Error *error) {
    return visit_all(&(Pass){plan, move_file, .aside = aside, .error = error});
}
