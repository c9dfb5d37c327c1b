/* A Snapshot is a search stopped after one step: the step itself, and the state that it left. */
#pragma once

#include "solver/clocks/state.h"
#include "solver/lock/state.h"

typedef enum {
    EVENT_NONE, /* position 0 */
    EVENT_TRY,
    EVENT_VERDICT,
    EVENT_COMPARE,
    EVENT_STAMP,
    EVENT_CHECK,
    EVENT_TURN,
    EVENT_BOX,
    EVENT_PACK,
    EVENT_MATCH,
    EVENT_BASELINE,
    EVENT_PROBE,
    EVENT_SYSTEM,
    EVENT_SWAP,
    EVENT_SCALE,
    EVENT_SUBTRACT,
    EVENT_COUNT,
    EVENT_CONTRADICTION,
    EVENT_SKIP
} EventKind;

typedef enum {
    VERDICT_NONE,
    VERDICT_OPENS,
    VERDICT_CLASH,
    VERDICT_GAP,
    VERDICT_UNFILLED,
    VERDICT_SOLVED,
    VERDICT_STUCK
} Verdict;

/* What one attempt tries. Each puzzle reads its own half. */
typedef struct {
    Placement placement;
    ClockRow top_row;
} Choice;

typedef struct {
    int64_t position;
    int64_t attempt; /* 0 outside any attempt */
    EventKind event;
    Choice choice;
    Cell cell;       /* of the attempt's latest cell event */
    Verdict verdict; /* set as soon as it is certain, which may be a step before it is given */
    union {
        LockState lock;
        ClocksState clocks;
    };
} Snapshot;

static inline bool event_names_cell(EventKind event) {
    return event == EVENT_COMPARE || event == EVENT_STAMP || event == EVENT_CHECK ||
           event == EVENT_TURN;
}

static inline bool verdict_succeeds(Verdict verdict) {
    return verdict == VERDICT_OPENS || verdict == VERDICT_SOLVED;
}
