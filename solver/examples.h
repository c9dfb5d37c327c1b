/* The built-in puzzles, each with what it teaches. */
#pragma once

#include "solver/random.h"
#include "solver/trace.h"

typedef struct {
    const char *name;
    const Wording *lesson;
    const char *text; /* or NULL, for the puzzle that `recipe` makes from `seed` */
    Recipe recipe;
    uint64_t seed;

    /* For a common mistake: the attempt that such code gets wrong, and what the code returns. */
    const char *opens_at;
    const char *wrong_answer;
    const Wording *mistake; /* its blank takes the wrong answer */
} Example;

enum { EXAMPLE_COUNT = 14 };
extern const Example EXAMPLES[EXAMPLE_COUNT];

/* NULL if there is none, with an error that offers the nearest name. */
const Example *example_find(const char *name, Error *error);
bool example_puzzle(const Example *example, Puzzle *out, Error *error);
/* The verdict that a mistake gets wrong, in a trace of its puzzle. It is 0 for any other example,
 * for a method that never makes that attempt, and until the Survey is made. */
int64_t example_opening(const Example *example, const Trace *trace);
