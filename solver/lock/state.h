/* The values that describe one attempt at a lock. */
#pragma once

#include "solver/puzzle.h"

enum { ROTATIONS = 4, DEGREES_PER_TURN = 90 };

typedef struct {
    int rotation; /* quarter turns clockwise */
    int row, col; /* of the turned key's top left cell, in the lock's coordinates */
} Placement;

/* Every edge is included. */
typedef struct {
    int top, left, bottom, right;
} Box;

/* In a row's word, bit c is column c. */
typedef struct {
    int filled;                      /* holes under a bump, so far */
    int cells_seen;                  /* cell events and matched rows, so far */
    uint64_t passed[MAX_LOCK_SIZE];  /* the lock's cells that were found right */
    uint64_t stamped[MAX_LOCK_SIZE]; /* the turned key's bumps that are on the padded board */
    uint64_t key_word, hole_word;    /* the two rows that were last matched */
} LockState;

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

static inline bool word_has(uint64_t word, int bit) {
    return word >> bit & 1;
}
