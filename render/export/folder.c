/* A folder of pictures. They are made in a hidden folder inside it, and move up once all are whole.
 * The files that they replace wait in a second one until then, so a failure can be undone. */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "render/export/frames.h"
#include "render/export/manifest.h"
#include "render/export/plan.h"
#include "render/export/watchdog.h"
#include "render/export/writers.h"

typedef struct {
    const ExportPlan *plan;
    const char *folder;
    size_t first_made; /* as make_folders gives it */
    Path drafts;
    FILE *captions, *manifest;
} FolderWriter;

static void unmake_folders(const char *folder, size_t first_made) {
    Path path = path_join(folder, "");
    for (size_t end = strlen(path.text); first_made > 0 && end >= first_made; end--) {
        if (path.text[end] == '/') {
            path.text[end] = '\0';
            rmdir(path.text);
        }
    }
}

/* Moves the files of a hidden folder to `destination`, or with NULL removes them, and then removes
 * the folder. False if it is still there. */
static bool dissolve(const char *hidden, const char *destination) {
    DIR *listing = opendir(hidden);
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0)
            continue;
        const Path path = path_join(hidden, entry->d_name);
        if (destination)
            rename(path.text, path_join(destination, entry->d_name).text);
        else
            unlink(path.text);
    }
    if (listing)
        closedir(listing);
    return rmdir(hidden) == 0;
}

static void discard_drafts(void *context) {
    const FolderWriter *writer = context;
    dissolve(writer->drafts.text, NULL);
    unmake_folders(writer->folder, writer->first_made);
}

static FILE *open_draft(const FolderWriter *writer, const char *name) {
    return fopen(path_join(writer->drafts.text, name).text, "wb");
}

static bool close_draft(FILE *draft) {
    if (!draft)
        return false;
    const bool is_whole = !ferror(draft);
    return fclose(draft) == 0 && is_whole;
}

static bool write_picture(const FolderWriter *writer, const char *name, const void *bytes,
                          size_t size, Error *error) {
    FILE *draft = open_draft(writer, name);
    if (draft)
        fwrite(bytes, 1, size, draft);
    if (!close_draft(draft))
        return cannot_write(error, writer->folder, errno);
    manifest_add_bytes(writer->manifest, name, bytes, size);
    return true;
}

static bool emit_frame(void *context, const Frame *frame, const Bytes *png, Error *error) {
    const FolderWriter *writer = context;
    const Phrase name = frame_name(frame->index + 1);
    captions_add(writer->captions, &frame->scene, name.text);
    return write_picture(writer, name.text, png->at, png->size, error);
}

static bool write_frames(FolderWriter *writer, Progress *progress, Error *error) {
    captions_begin(writer->captions, &writer->plan->segments->sequence.scene);
    return run_png_frames(writer->plan, emit_frame, writer, progress, error);
}

static bool write_segment(FolderWriter *writer, int index, Progress *progress, Error *error) {
    ExportPlan part = plan_of_segment(writer->plan, index);
    const Phrase name = folder_picture_name(writer->plan, index + 1);
    part.format = format_by_ending(name.text);
    const Path path = path_join(writer->drafts.text, name.text);
    if (progress_cancelled(progress))
        return give_up(error, E_CANCELLED);
    SafeFile file = {.name = path.text, .progress = progress};
    if (!safe_file_open(&file, error))
        return false;
    file.name = writer->folder; /* for an error */
    return safe_file_finish(&file, write_contents(&part, &file, progress, error), error) &&
           (manifest_add_file(writer->manifest, writer->drafts.text, name.text) ||
            cannot_write(error, writer->folder, errno));
}

static bool write_post(FolderWriter *writer, Progress *progress, Error *error) {
    captions_write_post(writer->captions, writer->plan);
    for (int i = 0; i < writer->plan->segment_count; i++) {
        if (!write_segment(writer, i, progress, error))
            return false;
    }
    const Lesson *lesson = writer->plan->lesson->lesson;
    for (int i = 0; i < lesson->images.count; i++) {
        const Image *image = lesson->images.items[i];
        if (!write_picture(writer, image_name(lesson, image).text, image->bytes, image->size,
                           error))
            return false;
    }
    return true;
}

static bool write_drafts(FolderWriter *writer, Progress *progress, Error *error) {
    writer->manifest = open_draft(writer, MANIFEST_NAME);
    writer->captions = writer->manifest ? open_draft(writer, CAPTIONS_NAME) : NULL;
    bool is_drawn = true;
    if (writer->captions) {
        manifest_begin(writer->manifest);
        is_drawn = (writer->plan->lesson ? write_post : write_frames)(writer, progress, error);
    }
    const bool has_captions =
        close_draft(writer->captions) &&
        manifest_add_file(writer->manifest, writer->drafts.text, CAPTIONS_NAME);
    const bool has_manifest = close_draft(writer->manifest);
    return is_drawn &&
           ((has_captions && has_manifest) || cannot_write(error, writer->folder, errno));
}

static int64_t count_drafts(const FolderWriter *writer) {
    return folder_picture_count(writer->plan) + 2;
}

/* Every draft's name in turn, from 1. The manifest is last, so it never lists what is not there. */
static Phrase draft_name(const FolderWriter *writer, int64_t number) {
    if (number <= folder_picture_count(writer->plan))
        return folder_picture_name(writer->plan, number);
    return phrase_printf("%s", number < count_drafts(writer) ? CAPTIONS_NAME : MANIFEST_NAME);
}

/* As with a single file, a draft that replaces one has its permissions, and is on the disk first.
 */
static bool ready_drafts(const FolderWriter *writer, const Progress *progress, Error *error) {
    for (int64_t number = 1; number <= count_drafts(writer); number++) {
        const Phrase name = draft_name(writer, number);
        struct stat old;
        if (progress_cancelled(progress))
            return give_up(error, E_CANCELLED);
        if (lstat(path_join(writer->folder, name.text).text, &old) != 0 || !S_ISREG(old.st_mode))
            continue;
        const int draft =
            open(path_join(writer->drafts.text, name.text).text, O_WRONLY | O_CLOEXEC);
        if (draft < 0)
            return cannot_write(error, writer->folder, errno);
        fchmod(draft, old.st_mode & 0777);
        const int cause = fsync(draft) == 0 ? 0 : errno;
        close(draft);
        if (cause)
            return cannot_write(error, writer->folder, cause);
    }
    return true;
}

/* All of them, or none. */
static bool move_drafts_up(const FolderWriter *writer, Error *error) {
    for (int64_t number = 1; number <= count_drafts(writer); number++) {
        const Phrase name = draft_name(writer, number);
        const Path destination = path_join(writer->folder, name.text);
        if (rename(path_join(writer->drafts.text, name.text).text, destination.text) == 0)
            continue;
        cannot_write(error, destination.text, errno);
        while (--number > 0)
            unlink(path_join(writer->folder, draft_name(writer, number).text).text);
        return false;
    }
    return true;
}

static bool publish_drafts(const FolderWriter *writer, Error *error) {
    const Path aside = path_join(writer->folder, temporary_name().text);
    if (mkdir(aside.text, 0777) != 0)
        return cannot_write(error, writer->folder, errno);
    if (manifest_set_aside(writer->plan, aside.text, error) && move_drafts_up(writer, error)) {
        dissolve(aside.text, NULL);
        dissolve(writer->drafts.text, NULL);
        return true;
    }
    if (!dissolve(aside.text, writer->folder))
        give_up(error, E_NOT_PUT_BACK, quote_path(writer->folder).text,
                quote_path(aside.text).text);
    return false;
}

/* The folder is checked again at the end, as a long export leaves time to edit a file. */
static bool make_drafts(FolderWriter *writer, Progress *progress, Error *error) {
    if (mkdir(writer->drafts.text, 0777) != 0)
        return cannot_write(error, writer->folder, errno);
    Watchdog watchdog = {progress, discard_drafts, writer, .quit = writer->plan->request.quit};
    watchdog_start(&watchdog);
    const bool is_made = write_drafts(writer, progress, error) &&
                         ready_drafts(writer, progress, error) &&
                         manifest_check(writer->plan, progress, error);
    watchdog_stop(&watchdog);
    return progress_cancelled(progress) ? give_up(error, E_CANCELLED) : is_made;
}

bool write_folder(const ExportPlan *plan, Progress *progress, Error *error) {
    const char *folder = plan->request.path;
    if (!manifest_check(plan, progress, error))
        return false;
    FolderWriter writer = {plan, folder, make_folders(folder),
                           .drafts = path_join(folder, temporary_name().text)};
    if (make_drafts(&writer, progress, error) && publish_drafts(&writer, error))
        return true;
    discard_drafts(&writer);
    return false;
}
