/* A Snapshot is a search stopped after one step: the step itself, and the state that it left. */
#pragma once

#include "solver/registry.h"

typedef struct {
    int64_t position;
    int64_t attempt; /* 0 outside any attempt */
    EventKind event;
    Choice choice;
    Cell cell;       /* of the attempt's latest cell event */
    Verdict verdict; /* set as soon as it is certain, which may be a step before it is given */
    union {
        PUZZLE_STATES;
    };
} Snapshot;
