/* One of a puzzle's grids: what it is called, and what it may hold. */
#pragma once

#include "solver/puzzle/puzzle.h"

enum { MAX_CELL_VALUES = 4 }; /* no kind has more */

typedef struct {
    const char *name; /* in the saved form, and in the judge's signature */
    bool is_key;      /* else it is the board */
    int values;       /* a cell holds 0 up to one less */
    uint8_t blank;    /* what a fresh cell holds: nothing that asks for anything */

    /* What people call it, in lower case and ending with NULL. "word*" is all that start so. */
    const char *const *words;
    const Wording *legend;        /* what the values stand for */
    const Wording *out_of_range;  /* its blanks are a line, a value and the legend */
    const Wording *alone;         /* of one of a pair whose partner is missing: a line */
    const Wording *maybe_swapped; /* of a key larger than its board: the two sizes */
    const Wording *what_to_give;  /* of a board: the grids that its puzzle needs */
} GridKind;

static inline const Grid *grid_in(const Puzzle *puzzle, const GridKind *kind) {
    return kind->is_key ? &puzzle->key : &puzzle->board;
}

static inline Grid *grid_to_change(Puzzle *puzzle, const GridKind *kind) {
    return kind->is_key ? &puzzle->key : &puzzle->board;
}
