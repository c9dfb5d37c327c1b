/* The values that describe one moment of a search for clock turns. Every number is mod 4. */
#pragma once

#include "solver/puzzle/puzzle.h"

enum { MAX_CLOCKS_SIZE = 25, QUARTERS = 4 };

#define CLOCKS_EVENTS                                                                              \
    EVENT_TURN, EVENT_BASELINE, EVENT_PROBE, EVENT_SYSTEM, EVENT_SWAP, EVENT_SCALE,                \
        EVENT_SUBTRACT, EVENT_COUNT, EVENT_CONTRADICTION, EVENT_SKIP
#define CLOCKS_VERDICTS VERDICT_SOLVED, VERDICT_STUCK

typedef struct {
    uint8_t at[MAX_CLOCKS_SIZE];
} ClockRow;

typedef struct {
    ClockRow rows[MAX_CLOCKS_SIZE];
} ClockGrid;

/* Equation i says: the sum over j of factors[i][j] × (turns of top clock j) is targets[i]. */
typedef struct {
    ClockGrid factors;
    ClockRow targets;
} System;

/* What one step of elimination does to `equation`: swaps it with `other`, scales it by `factor`,
 * or subtracts `factor` × `other`. It works on the unknown `column`. */
typedef struct {
    int equation, other, factor, column;
} RowOperation;

typedef struct {
    ClockGrid hands, turns;
    int cells_turned; /* row by row, from the top left */
    int total;

    /* The rest is algebra's. */
    int patterns_known;
    System system;
    RowOperation operation;
    int64_t count; /* of the solutions that there are, or that are passed over */
} ClocksState;

static inline uint8_t mod4(int value) {
    return (uint8_t)((unsigned)value % QUARTERS);
}
