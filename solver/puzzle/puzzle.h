/* A puzzle, as a plain value. */
#pragma once

#include "solver/base/basics.h"
#include "solver/base/phrase.h"

enum { MAX_GRID_SIZE = 64 };

typedef struct {
    int row, col;
} Cell;

/* Every edge is included. */
typedef struct {
    int top, left, bottom, right;
} Box;

/* A square of small numbers. Cells past `size` hold 0. */
typedef struct {
    int size;
    uint8_t cells[MAX_GRID_SIZE][MAX_GRID_SIZE];
} Grid;

typedef struct PuzzleType PuzzleType;

typedef struct {
    const PuzzleType *type;
    Grid key; /* what is laid on the board; empty in a puzzle that has no such thing */
    Grid board;
} Puzzle;

bool puzzle_equal(const Puzzle *a, const Puzzle *b);

/* Keeps the top left corner. New cells hold `filler`. */
void grid_resize(Grid *grid, int size, uint8_t filler);

static inline int box_height(Box box) {
    return max_int(0, box.bottom - box.top + 1);
}

static inline int box_width(Box box) {
    return max_int(0, box.right - box.left + 1);
}

static inline bool box_is_empty(Box box) {
    return box.bottom < box.top || box.right < box.left;
}

static inline bool box_holds(Box box, int row, int col) {
    return row >= box.top && row <= box.bottom && col >= box.left && col <= box.right;
}
