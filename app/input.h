/* Where puzzles come from: a file, standard input, an example or the text itself. */
#pragma once

#include "solver/base/path.h"
#include "solver/input/reader.h"
#include "solver/puzzle/examples.h"

typedef struct {
    Reading *reading;       /* NULL for an example */
    const Example *example; /* or NULL */
    Path file;              /* that it was read from, or "" */
} Input;

/* The argument is INPUT, as the commands take it. After a success, the caller calls input_close. */
bool input_open(const char *argument, Input *out, Error *error);
/* The same for the INPUT of a lesson's block, which is never a stream. A file is found beside
 * `lesson_path`, and with NULL none is. */
bool input_open_beside(const char *lesson_path, const char *argument, Input *out, Error *error);
void input_close(Input *input);
size_t input_count(const Input *input);
bool input_puzzle(const Input *input, size_t index, SavedPuzzle *out, Error *error);
/* As reading_warning does. An example has none. */
bool input_warning(const Input *input, size_t index, Error *warning);

/* On an error it holds no reading. */
Input input_from_file(const char *path, Error *error);
/* A file's bytes and a NUL: up to one more than MAX_INPUT_BYTES, or for a run MAX_RUN_BYTES. The
 * caller frees them; NULL on an error. */
char *input_load(const char *path, size_t *size, Error *error);

/* A picture sets one glyph for each character, so what a user writes is made to suit that.
 * Composed, as Korean from a Mac may not be, and without invisible characters. The caller frees it;
 * NULL without memory. */
char *drawable_text(const char *text);
