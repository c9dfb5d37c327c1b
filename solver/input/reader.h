/* Text to puzzles: the one reader behind files, standard input, arguments, paste and drop. */
#pragma once

#include "solver/base/error.h"
#include "solver/puzzle/saved.h"

/* Whoever loads a file need not read more than one byte past this to have it refused, unless it is
 * a run, which has a limit of its own. */
enum { MAX_INPUT_BYTES = 16 * 1024 * 1024 };

/* The puzzles of one text, in order: at least one. A run's file has one, and its Reading holds the
 * run. */
typedef struct Reading Reading;

/* `bytes` need not end in a NUL. NULL on an error; otherwise the caller frees the result. */
Reading *read_puzzles(const char *bytes, size_t size, Error *error);
Reading *reading_of_run(const Run *run, Error *error);
void reading_free(Reading *reading);

size_t reading_count(const Reading *reading);
/* Overwrites all of `out`. */
void reading_puzzle(const Reading *reading, size_t index, SavedPuzzle *out);
/* What the user should hear about the text as a whole, if anything: that its code was not run, or
 * that a grid was passed over. */
bool reading_remark(const Reading *reading, Error *remark);
/* A doubt about this puzzle, if there is one. The first puzzle's begins with the remark. */
bool reading_warning(const Reading *reading, size_t index, Error *warning);

/* For a caller that wants one puzzle of a string, and no warning. Of a run, it is the case. */
bool read_first_puzzle(const char *text, SavedPuzzle *out, Error *error);

/* Whether a text defines a function named solution, in any common language. One that is only
 * called, mentioned or commented out does not count. */
bool holds_solution(const char *bytes, size_t size);
