#include "render/export/manifest.h"

#include <inttypes.h>
#include <libdeflate.h>
#include <string.h>
#include <sys/stat.h>

static const char HEADING[] = "quarterturn export 1\n";

Phrase frame_name(int64_t number) {
    return phrase_printf("%06" PRId64 ".png", number);
}

static Phrase entry_line(const char *name, uint32_t checksum, size_t size) {
    return phrase_printf("%08" PRIx32 " %zu %s\n", checksum, size, name);
}

/* The line that would list the file as it is now; empty unless it is a plain, readable file. */
static Phrase line_for_file(const char *folder, const char *name) {
    const Path path = path_join(folder, name);
    struct stat found;
    FILE *file =
        lstat(path.text, &found) == 0 && S_ISREG(found.st_mode) ? fopen(path.text, "rb") : NULL;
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
    const Phrase line = line_for_file(folder, name);
    fputs(line.text, manifest);
    return line.text[0];
}

void manifest_add_bytes(FILE *manifest, const char *name, const void *bytes, size_t size) {
    fputs(entry_line(name, libdeflate_crc32(0, bytes, size), size).text, manifest);
}

/* `line` is what the list says of this name, or NULL. */
static bool may_replace(const char *folder, const char *name, const char *line, bool force,
                        Error *error) {
    const Path path = path_join(folder, name);
    struct stat found;
    if (lstat(path.text, &found) != 0)
        return true;
    if (S_ISDIR(found.st_mode))
        return refuse(error, E_FOLDER_IN_THE_WAY, quote_path(path.text).text);
    return force || (line && strcmp(line, line_for_file(folder, name).text) == 0) ||
           refuse(error, line ? E_EDITED_FILE : E_FOREIGN_FILE, quote_path(path.text).text);
}

static bool lists(const char *line, const char *name) {
    const char *space = strrchr(line, ' ');
    return space && strcmp(space, phrase_printf(" %s\n", name).text) == 0;
}

static Phrase next_line(FILE *manifest) {
    Phrase line;
    if (!manifest || !fgets(line.text, sizeof line.text, manifest))
        line.text[0] = '\0';
    return line;
}

/* No name is taken from the list: it can only vouch for the names that an export gives. */
bool manifest_check(const char *folder, int64_t frame_count, bool force, int64_t *listed,
                    Error *error) {
    FILE *manifest = fopen(path_join(folder, MANIFEST_NAME).text, "r");
    const bool is_ours = strcmp(next_line(manifest).text, HEADING) == 0;
    bool is_clear = is_ours || may_replace(folder, MANIFEST_NAME, NULL, force, error);

    Phrase line = next_line(is_ours ? manifest : NULL);
    for (*listed = 0; is_clear && lists(line.text, frame_name(*listed + 1).text);) {
        is_clear = may_replace(folder, frame_name(++*listed).text, line.text, force, error);
        line = next_line(manifest);
    }
    if (manifest)
        fclose(manifest);
    for (int64_t number = *listed + 1; is_clear && number <= frame_count; number++)
        is_clear = may_replace(folder, frame_name(number).text, NULL, force, error);
    return is_clear &&
           may_replace(folder, CAPTIONS_NAME, lists(line.text, CAPTIONS_NAME) ? line.text : NULL,
                       force, error);
}
