#include "app/input.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "app/words.h"
#include "solver/base/names.h"

/* Pages that are never read into cost nothing. */
static Reading *read_stream(FILE *stream, const char *name, Error *error) {
    char *bytes = malloc(MAX_INPUT_BYTES + 1);
    Reading *reading = NULL;
    const size_t size = bytes ? fread(bytes, 1, MAX_INPUT_BYTES + 1, stream) : 0;
    if (!bytes)
        give_up(error, E_NO_MEMORY);
    else if (ferror(stream))
        refuse(error, E_CANNOT_READ, quote_path(name).text, strerror(errno));
    else
        reading = read_puzzles(bytes, size, error);
    free(bytes);
    return reading;
}

Input input_from_file(const char *path, Error *error) {
    Input input = {.file = path_join("", path)};
    FILE *file = fopen(path, "rb");
    if (file) {
        input.reading = read_stream(file, path, error);
        fclose(file);
    } else {
        refuse(error, E_CANNOT_READ, quote_path(path).text, strerror(errno));
    }
    return input;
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
    const char *nearest = example_nearest(name);
    if (nearest)
        return refuse(error, E_MISTYPED_INPUT, quote_path(name).text, nearest);
    return refuse(error, E_NO_SUCH_INPUT, quote_path(name).text);
}

bool input_open(const char *argument, Input *out, Error *error) {
    static const char PREFIX[] = "example:";
    *out = (Input){0};
    struct stat found;
    const bool exists = stat(argument, &found) == 0;
    if (strncmp(argument, PREFIX, strlen(PREFIX)) == 0) {
        out->example = example_find(argument + strlen(PREFIX), error);
    } else if (strcmp(argument, "-") == 0) {
        out->reading = read_stream(stdin, argument, error);
    } else if (exists ? !S_ISDIR(found.st_mode) : errno == EACCES && looks_like_name(argument)) {
        *out = input_from_file(argument, error);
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
