#include "app/input.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "app/cli/syntax.h"
#include "app/cli/words.def"
#include "app/lessons/markdown.h"
#include "app/lessons/words.def"
#include "solver/base/names.h"
#include "solver/run/run.h"

/* Pages that are never read into cost nothing. */
static char *load_stream(FILE *stream, const char *name, size_t *size, Error *error) {
    char *bytes = malloc(MAX_INPUT_BYTES + 2);
    *size = bytes ? fread(bytes, 1, MAX_INPUT_BYTES + 1, stream) : 0;
    if (*size > MAX_INPUT_BYTES && is_run_file(bytes, *size)) {
        char *larger = realloc(bytes, MAX_RUN_BYTES + 2);
        if (larger)
            *size += fread(larger + *size, 1, MAX_RUN_BYTES + 1 - *size, stream);
        else
            free(bytes);
        bytes = larger;
    }
    if (!bytes) {
        give_up(error, E_NO_MEMORY);
    } else if (ferror(stream)) {
        refuse(error, E_CANNOT_READ, quote_path(name).text, strerror(errno));
        free(bytes);
        return NULL;
    } else {
        bytes[*size] = '\0';
    }
    return bytes;
}

char *input_load(const char *path, size_t *size, Error *error) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        refuse(error, E_CANNOT_READ, quote_path(path).text, strerror(errno));
        return NULL;
    }
    char *bytes = load_stream(file, path, size, error);
    fclose(file);
    return bytes;
}

/* With NULL, of standard input. */
static Reading *read_file(const char *path, Error *error) {
    size_t size = 0;
    char *bytes = path ? input_load(path, &size, error) : load_stream(stdin, "-", &size, error);
    Reading *reading = NULL;
    if (bytes && text_is_lesson(bytes, size))
        refuse(error, path ? E_LESSON_FOR_PUZZLE : E_LESSON_IN_STREAM,
               quote_path(path ? path : "-").text);
    else if (bytes)
        reading = read_puzzles(bytes, size, error);
    free(bytes);
    return reading;
}

Input input_from_file(const char *path, Error *error) {
    return (Input){.reading = read_file(path, error), .file = path_join("", path)};
}

/* A missing board2.json must not be read as a board that holds a 2. */
static bool looks_like_name(const char *text) {
    if (strpbrk(text, "[{(\n"))
        return false;
    const char *dot = strrchr(text, '.');
    if (dot && isalpha((unsigned char)dot[1]))
        return true;
    bool has_letter = false;
    for (const char *at = text; *at; at++)
        has_letter |= isalpha((unsigned char)*at) || (unsigned char)*at >= 0x80;
    return has_letter && !(strpbrk(text, " :=,") && strpbrk(text, "0123456789"));
}

static bool refuse_name(const char *name, Error *error) {
    if (starts_with(name, "“") || starts_with(name, "‘"))
        return check_lookalikes(name, error);
    const char *nearest = example_nearest(name);
    if (nearest)
        return refuse(error, E_MISTYPED_INPUT, quote_path(name).text, nearest);
    return refuse(error, E_NO_SUCH_INPUT, quote_path(name).text);
}

/* `path` is where a file of that name would be. */
static bool open_at(const char *path, const char *argument, Input *out, Error *error) {
    static const char EXAMPLE_PREFIX[] = "example:";
    struct stat found;
    const bool exists = stat(path, &found) == 0;
    if (starts_with(argument, EXAMPLE_PREFIX)) {
        out->example = example_find(argument + strlen(EXAMPLE_PREFIX), error);
    } else if (exists ? !S_ISDIR(found.st_mode) : errno == EACCES && looks_like_name(argument)) {
        *out = input_from_file(path, error);
    } else if (starts_with(argument, LESSON_PREFIX)) {
        refuse(error, E_LESSON_FOR_PUZZLE, quote_path(argument).text);
    } else {
        out->example = example_find(argument, error);
        if (!out->example && !looks_like_name(argument))
            out->reading = read_puzzles(argument, strlen(argument), error);
        else if (!out->example)
            refuse_name(argument, error);
        if (exists && !out->example && !out->reading)
            refuse(error, E_INPUT_IS_FOLDER, quote_path(argument).text);
    }
    return out->example || out->reading;
}

bool input_open(const char *argument, Input *out, Error *error) {
    *out = (Input){0};
    if (strcmp(argument, "-") != 0)
        return open_at(argument, argument, out, error);
    out->reading = read_file(NULL, error);
    return out->reading;
}

bool input_open_beside(const char *lesson_path, const char *argument, Input *out, Error *error) {
    *out = (Input){0};
    const Path path = lesson_path ? path_beside(path_join("", lesson_path), argument) : (Path){""};
    struct stat found;
    const bool is_stream =
        stat(path.text, &found) == 0 && !S_ISREG(found.st_mode) && !S_ISDIR(found.st_mode);
    if (is_stream || strcmp(argument, "-") == 0)
        return refuse(error, E_STREAM_IN_BLOCK, quote_path(argument).text);
    return open_at(path.text, argument, out, error);
}

void input_close(Input *input) {
    reading_free(input->reading);
}

size_t input_count(const Input *input) {
    return input->reading ? reading_count(input->reading) : 1;
}

bool input_puzzle(const Input *input, size_t index, SavedPuzzle *out, Error *error) {
    if (input->reading) {
        reading_puzzle(input->reading, index, out);
        return true;
    }
    *out = (SavedPuzzle){0};
    return example_puzzle(input->example, &out->puzzle, error);
}

bool input_warning(const Input *input, size_t index, Error *warning) {
    return input->reading && reading_warning(input->reading, index, warning);
}
