/* What a saved file holds: a puzzle or a run on one, and the steps that a teacher marked in it. */
#pragma once

#include "solver/puzzle/puzzle.h"

enum { MAX_MARKS = 1000, METHOD_NAME_CAPACITY = 32 };

typedef struct Run Run;

typedef struct {
    Puzzle puzzle;
    const Run *run; /* that was recorded on it, or NULL. Whatever it was read from holds that */
    char method[METHOD_NAME_CAPACITY]; /* whose steps the marks count; "" if the text named none */
    int mark_count;
    int64_t marks[MAX_MARKS]; /* ascending, each once */
} SavedPuzzle;

bool saved_has_mark(const SavedPuzzle *saved, int64_t position);
/* False if there is no room. A position that is marked already stays marked. */
bool saved_mark(SavedPuzzle *saved, int64_t position);
void saved_unmark(SavedPuzzle *saved, int64_t position);
bool saved_equal(const SavedPuzzle *a, const SavedPuzzle *b);

/* The saved form, with no newline at its end: one line of JSON, or a run's file. The caller frees
 * it; NULL without memory. */
char *saved_to_json(const SavedPuzzle *saved);
