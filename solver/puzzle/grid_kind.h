/* One of a puzzle's grids: what it is called, and what it may hold. */
#pragma once

#include "solver/puzzle/puzzle.h"

typedef struct {
    const char *name; /* in the saved form, and in the judge's signature */
    bool is_key;      /* else it is the board */
    int values;       /* a cell holds 0 up to one less */
    uint8_t blank;    /* what a fresh cell holds: nothing that asks for anything */
} GridKind;

static inline const Grid *grid_in(const Puzzle *puzzle, const GridKind *kind) {
    return kind->is_key ? &puzzle->key : &puzzle->board;
}

static inline Grid *grid_to_change(Puzzle *puzzle, const GridKind *kind) {
    return kind->is_key ? &puzzle->key : &puzzle->board;
}
