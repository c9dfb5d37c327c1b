/* algebra: n + 1 chases make n equations, and only their solutions are chased. */
#pragma once

#include "solver/clocks/solution_set.h"
#include "solver/trace/trace.h"

/* With more solutions than this, the trace shows only each new best. */
enum { MAX_SHOWN_SOLUTIONS = 4096 };

typedef struct {
    Trace trace;
    PackedClocks board;
    Quarters error;                     /* the last row, when the top row is left alone */
    Quarters patterns[MAX_CLOCKS_SIZE]; /* what one turn of each top clock adds to it */
    Equations equations;
    Elimination elimination;
    SolutionSet solutions;
    int prologue; /* the steps before the first attempt */
} AlgebraTrace;

static inline const AlgebraTrace *algebra_trace(const Trace *trace) {
    return (const AlgebraTrace *)trace;
}

/* How many solutions a board of this size has, if it has any. */
int64_t algebra_solutions_at_size(int size);
