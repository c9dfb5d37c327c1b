/* Where puzzles come from: a file, standard input, an example or the text itself. */
#pragma once

#include "solver/examples.h"
#include "solver/input/reader.h"

typedef struct {
    Reading *reading;       /* NULL for an example */
    const Example *example; /* or NULL */
} Input;

/* The argument is INPUT, as the commands take it. After a success, the caller calls input_close. */
bool input_open(const char *argument, Input *out, Error *error);
void input_close(Input *input);
size_t input_count(const Input *input);
bool input_lesson(const Input *input, size_t index, Lesson *out, Error *error);

/* NULL on an error. */
Reading *read_puzzle_file(const char *path, Error *error);
