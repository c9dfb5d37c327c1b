/* From the grids that were found to puzzles: which count, which go together, and what is wrong. */
#pragma once

#include "solver/input/found.h"

typedef struct {
    int key, board;      /* indices of grids; `key` is NO_GRID in a puzzle that has none */
    bool may_be_swapped; /* the unnamed key is larger than its board */
} Case;

typedef struct {
    LIST(Case) list;
    int passed_over; /* the place of the first good grid that was left out, or NOWHERE */
    const Wording
        *doubt; /* why a board was left out, if it was for its looks: a line is its blank */
    int doubt_at;
    bool has_sketch; /* a grid of some size was left out, good or not */
} Cases;

static inline void pass_over(Cases *cases, const Candidate *grid) {
    if (cases->passed_over == NOWHERE || grid->all.start < cases->passed_over)
        cases->passed_over = grid->all.start;
}

/* 1 for a key, −1 for a board that needs one, and otherwise 0. */
int pair_balance(const Candidate *grid);
/* The first puzzle that the text allows and that these `count` grids fit, or NULL. With no
 * `grids`, any values will do. */
const PuzzleType *type_for_grids(const Context *context, const Candidate *grids, int count);

/* Drops the grids that are not part of any puzzle. False if what is left is too little to keep
 * the comments from being read instead. */
bool sift_grids(Found *found, Cases *cases);
bool make_cases(Found *found, Cases *cases);

/* Lengthens a message. BLANKS writes the last two arguments. */
void add_sentence(Error *error, const Blank *blanks, size_t count);
