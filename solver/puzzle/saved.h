/* What a saved file holds: a puzzle, and the steps that a teacher marked in it. */
#pragma once

#include "solver/puzzle/puzzle.h"

enum { MAX_MARKS = 1000, METHOD_NAME_CAPACITY = 32 };

typedef struct {
    Puzzle puzzle;
    char method[METHOD_NAME_CAPACITY]; /* whose steps the marks count; "" if the text named none */
    int mark_count;
    int64_t marks[MAX_MARKS]; /* ascending, each once */
} SavedPuzzle;

bool saved_has_mark(const SavedPuzzle *saved, int64_t position);
/* False if there is no room. A position that is marked already stays marked. */
bool saved_mark(SavedPuzzle *saved, int64_t position);
void saved_unmark(SavedPuzzle *saved, int64_t position);
bool saved_equal(const SavedPuzzle *a, const SavedPuzzle *b);

/* The saved form: one line of JSON with no newline. The caller frees it; NULL without memory. */
char *saved_to_json(const SavedPuzzle *saved);
