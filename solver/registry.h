/* The puzzles that there are. With registry.c, this is all that the solver says of one outside its
 * own folder. */
#pragma once

#include "solver/clocks/state.h"
#include "solver/lock/state.h"

typedef enum {
    EVENT_NONE, /* position 0 */
    EVENT_TRY,
    EVENT_VERDICT,
    LOCK_EVENTS,
    CLOCKS_EVENTS,
    EVENT_KIND_COUNT
} EventKind;

typedef enum { VERDICT_NONE, LOCK_VERDICTS, CLOCKS_VERDICTS, VERDICT_COUNT } Verdict;

/* What one attempt tries. Each puzzle reads its own member. */
typedef struct {
    Placement placement;
    ClockRow top_row;
} Choice;

/* The members of a Snapshot's union. */
#define PUZZLE_STATES                                                                              \
    LockState lock;                                                                                \
    ClocksState clocks

enum { PUZZLE_TYPE_COUNT = 2 };
extern const PuzzleType *const PUZZLE_TYPES[PUZZLE_TYPE_COUNT];
