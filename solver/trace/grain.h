/* A grain keeps some of a trace's steps: all, those that end a row, the verdicts, the solutions. Of
 * a run, each grain but `step` keeps those that change a grid. */
#pragma once

#include "solver/trace/trace.h"

typedef enum {
    GRAIN_STEP,
    GRAIN_ROW,
    GRAIN_ATTEMPT,
    GRAIN_SOLUTION,
    GRAIN_CHANGE,
    GRAIN_COUNT
} Grain;
enum { NO_POSITION = -1 };

extern const char *const GRAIN_NAMES[GRAIN_COUNT];

/* Whether a user may ask that of this trace. */
static inline bool grain_suits(const Trace *trace, Grain grain) {
    return grain == GRAIN_STEP || (grain == GRAIN_CHANGE) == (trace->run != NULL);
}

/* The nearest kept step after, or before, a position; or NO_POSITION. Grain `solution` keeps
 * nothing until the Survey is made. */
int64_t grain_next(const Trace *trace, Grain grain, int64_t position);
int64_t grain_previous(const Trace *trace, Grain grain, int64_t position);
/* How many steps of the span are kept. Quick for any span. */
int64_t grain_count(const Trace *trace, Grain grain, Span span);
