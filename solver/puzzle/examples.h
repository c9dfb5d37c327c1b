/* The built-in puzzles, each with what it teaches. */
#pragma once

#include "solver/puzzle/random.h"
#include "solver/trace/where.h"

/* What a wrong program does on one puzzle. It is a value, so `check` can make one too. */
typedef struct {
    const Wording *story;    /* its blank takes the wrong answer; NULL if there is no slip */
    char at[WHERE_CAPACITY]; /* the attempt that the program gets wrong */
    Answer wrong_answer;
    int sight; /* what its picture adds, by the puzzle's own names; 0 is nothing */
} Slip;

typedef struct {
    const char *name;
    const Wording *teaches;
    const char *text; /* or NULL, for the puzzle that `recipe` makes from `seed` */
    Recipe recipe;
    uint64_t seed;
    Slip slip; /* for a common mistake */
} Example;

enum { MAX_EXAMPLES = 64 };

/* Every puzzle's examples in turn, from 0. NULL past the last. */
const Example *example_at(int index);
/* NULL if there is none, with an error that offers the nearest name. */
const Example *example_find(const char *name, Error *error);
/* The name that `typed` most likely meant, or NULL. */
const char *example_nearest(const char *typed);
bool example_puzzle(const Example *example, Puzzle *out, Error *error);

/* The verdict that a slip gets wrong, in a trace of its puzzle. It is 0 without a slip, for a
 * method that never makes that attempt, and until the Survey is made. */
int64_t slip_position(const Slip *slip, const Trace *trace);
