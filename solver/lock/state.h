/* The values that describe one attempt at a lock. */
#pragma once

#include "solver/puzzle/puzzle.h"

enum { MAX_LOCK_SIZE = MAX_GRID_SIZE, ROTATIONS = 4, DEGREES_PER_TURN = 90 };
enum { HOLE = 0, BUMP = 1 };

#define LOCK_EVENTS EVENT_COMPARE, EVENT_STAMP, EVENT_CHECK, EVENT_BOX, EVENT_PACK, EVENT_MATCH
#define LOCK_VERDICTS VERDICT_OPENS, VERDICT_CLASH, VERDICT_GAP, VERDICT_UNFILLED

/* What a slip's picture shows beside the attempt. */
typedef enum { SIGHT_NONE, SIGHT_MIRROR, SIGHT_HOLE_BOX } LockSight;

typedef struct {
    int rotation; /* quarter turns clockwise */
    int row, col; /* of the turned key's top left cell, in the lock's coordinates */
} Placement;

/* In a row's word, bit c is column c. */
typedef struct {
    int filled;                      /* holes under a bump, so far */
    int cells_seen;                  /* cell events and matched rows, so far */
    uint64_t passed[MAX_LOCK_SIZE];  /* the lock's cells that were found right */
    uint64_t stamped[MAX_LOCK_SIZE]; /* the turned key's bumps that are on the padded board */
    uint64_t key_bits, hole_bits;    /* the two rows that were last matched */
} LockState;

static inline bool bit_is_set(uint64_t word, int bit) {
    return word >> bit & 1;
}
