#include "app/desktop/desktop.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "app/cli/words.def"
#include "app/input.h"
#include "app/lessons/lessons.h"
#include "render/output/png.h"
#include "render/output/safe_file.h"
#include "solver/input/reader.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

/* An editor may write a file in place, or put a new one in its place. */
static uint64_t file_stamp(Host *host, const char *typed) {
    (void)host;
    const Path path = expand_home(typed);
    struct stat found;
    if (stat(path.text, &found) != 0)
        return lstat(path.text, &found) == 0;
    Rng mixer = {(uint64_t)found.st_ino};
    mixer.state = rng_next(&mixer) ^ (uint64_t)found.st_size;
    mixer.state = rng_next(&mixer) ^ (uint64_t)found.st_mtim.tv_sec;
    return (rng_next(&mixer) ^ (uint64_t)found.st_mtim.tv_nsec << 1) | 1;
}

/* It stops one byte past the limit, so that the reader refuses it. A pipe would block the window.
 */
static char *read_file(Host *host, const char *typed, size_t *size, Error *error) {
    (void)host;
    const Path path = expand_home(typed);
    struct stat found;
    if (stat(path.text, &found) == 0 && !S_ISREG(found.st_mode)) {
        refuse(error, S_ISDIR(found.st_mode) ? E_INPUT_IS_FOLDER : E_NOT_A_FILE,
               quote_path(typed).text);
        return NULL;
    }
    return input_load(path.text, size, error);
}

static bool save_file(Host *host, const char *typed, const char *text, SaveManner manner,
                      Path *where, Error *error) {
    (void)host;
    const Path path = expand_home(typed);
    const size_t length = strlen(text);
    char *lines = malloc(length + 2);
    if (!lines)
        return give_up(error, E_NO_MEMORY);
    const size_t size =
        (size_t)sprintf(lines, length > 0 && text[length - 1] == '\n' ? "%s" : "%s\n", text);
    const bool is_saved =
        (manner == SAVE_OVER ? write_file_safely : write_new_file)(path.text, lines, size, error);
    free(lines);
    if (is_saved)
        *where = announce_file(path.text);
    return is_saved;
}

bool save_under_new_name(const char *stem, const char *ending, const void *bytes, size_t size,
                         Path *where, Error *error) {
    Phrase name = phrase_printf("%s%s", stem, ending);
    for (int number = 2; !write_new_file(name.text, bytes, size, error); number++) {
        if (errno != EEXIST)
            return false;
        name = phrase_printf("%s-%d%s", stem, number, ending);
    }
    *where = announce_file(name.text);
    return true;
}

static bool save_picture(Host *host, const char *stem, const Picture *picture, Path *where,
                         Error *error) {
    (void)host;
    Canvas *canvas = canvas_open();
    Bytes png = {0};
    if (canvas) {
        Picture *copy = canvas_picture(canvas);
        picture_begin(copy, picture->width, picture->height, picture->scale, picture->background);
        picture_embed(copy, picture, picture_bounds(copy));
    }
    const bool is_saved = canvas && png_encode(canvas_paint(canvas), &png)
                              ? save_under_new_name(stem, ".png", png.at, png.size, where, error)
                              : give_up(error, E_NO_MEMORY);
    free(png.at);
    canvas_close(canvas);
    return is_saved;
}

static const char *lesson_name(Host *host, int index) {
    (void)host;
    return built_in_lesson_name(index);
}

static bool open_built_in(Host *host, const char *name, Language language, Lesson *out,
                          Error *error) {
    (void)host;
    return built_in_lesson_read(name, language, out, error);
}

static bool is_lesson(Host *host, const char *bytes, size_t size) {
    (void)host;
    return text_is_lesson(bytes, size);
}

static bool parse_lesson(Host *host, const char *bytes, size_t size, const char *path,
                         Language language, Lesson *out, Error *error) {
    (void)host;
    return lesson_parse(bytes, size, path, language, out, error);
}

Host desktop_services(void) {
    return (Host){
        .can_quit = true,
        .can_fill_screen = true,
        .file_stamp = file_stamp,
        .read_file = read_file,
        .save_file = save_file,
        .save_picture = save_picture,
        .lesson_name = lesson_name,
        .open_built_in = open_built_in,
        .is_lesson = is_lesson,
        .parse_lesson = parse_lesson,
        .preview_export = preview_export,
        .export_command = export_command,
        .start_export = start_export,
        .start_check = start_check,
        .close_task = close_task,
    };
}
