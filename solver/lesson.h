/* A lesson is what a saved file holds: a puzzle, and the steps that a teacher marked in it. */
#pragma once

#include "solver/puzzle.h"

enum { MAX_MARKS = 1000, METHOD_NAME_CAPACITY = 32 };

typedef struct {
    Puzzle puzzle;
    char method[METHOD_NAME_CAPACITY]; /* whose steps the marks count; "" if the text named none */
    int mark_count;
    int64_t marks[MAX_MARKS]; /* ascending, each once */
} Lesson;

bool lesson_is_marked(const Lesson *lesson, int64_t position);
/* False if there is no room. A position that is marked already stays marked. */
bool lesson_mark(Lesson *lesson, int64_t position);
void lesson_unmark(Lesson *lesson, int64_t position);
bool lesson_equal(const Lesson *a, const Lesson *b);

/* The saved form: one line of JSON with no newline. The caller frees it; NULL without memory. */
char *lesson_to_json(const Lesson *lesson);
