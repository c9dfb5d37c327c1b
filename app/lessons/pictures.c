/* The pictures that a lesson shows. */
#include "app/lessons/prose.h"

#include <cmark-gfm.h>
#include <errno.h>
#include <sys/stat.h>

#include "app/lessons/words.def"
#include "render/errors.h"
#include "render/output/image.h"

/* An editor writes the space in a file's name as %20, and one on Windows may write \ for /. */
Path path_of_picture(const char *lesson_path, const char *address) {
    Path name = path_join("", address);
    percent_decode(name.text);
    for (char *slash = name.text; (slash = strchr(slash, '\\'));)
        *slash = '/';
    return path_beside(path_join("", lesson_path), name.text);
}

/* Somebody else's lesson must not put one of the user's private photos into a page. */
static bool check_place(const char *lesson_path, const char *path, Error *error) {
    struct stat found;
    if (stat(path, &found) != 0)
        return refuse(error, E_CANNOT_OPEN_IMAGE, strerror(errno));
    char *folder = realpath(path_beside(path_join("", lesson_path), ".").text, NULL);
    char *file = realpath(path, NULL);
    const bool is_inside = folder && file && starts_with(file, path_join(folder, "").text);
    free(folder);
    free(file);
    if (!is_inside)
        return refuse(error, E_PICTURE_ELSEWHERE);
    return S_ISREG(found.st_mode) || refuse(error, E_NOT_AN_IMAGE);
}

static const Image *add_image(Reader *reader, const char *path, Error *error) {
    Lesson *lesson = reader->lesson;
    const Image *known = lesson_image_at(lesson, path);
    if (known || !check_place(reader->path, path, error))
        return known;
    if (lesson->images.count == MAX_PICTURES) {
        refuse(error, E_TOO_MANY_PICTURES, MAX_PICTURES);
        return NULL;
    }
    Image *image = calloc(1, sizeof *image);
    give_up(error, E_NO_MEMORY);
    if (image && (image->path = strdup(path)) && image_read(path, image, error) &&
        lesson_keep_image(lesson, image))
        return image;
    image_free(image);
    return NULL;
}

static void note_file(Reader *reader, const char *path) {
    char *file = strdup(path);
    if (file && list_push(&reader->lesson->picture_files, file))
        return;
    reader->lacks_memory = true;
    free(file);
}

const Image *read_picture(Reader *reader, cmark_node *node, bool has_room) {
    const char *address = cmark_node_get_url(node);
    const Path path = reader->path ? path_of_picture(reader->path, address) : (Path){""};
    const Image *image = NULL;
    Error error;
    note_file(reader, path.text);
    if (strstr(address, "://") || starts_with(address, "//") || starts_with(address, "data:"))
        refuse(&error, E_REMOTE_PICTURE);
    else if (!has_room)
        refuse(&error, E_NO_ROOM_FOR_PICTURE);
    else
        image = add_image(reader, path.text, &error);
    if (!image) {
        const Wording cause = {{error.message[LANGUAGE_EN].text, error.message[LANGUAGE_KO].text}};
        warn_at(reader->lesson, max_int(reader->line, cmark_node_get_start_line(node)), W_PICTURE,
                phrase_excerpt(address, LONGEST_QUOTE).text, &cause);
    }
    return image;
}
