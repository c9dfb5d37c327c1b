/* A TracePair is what a position is counted in: one trace, or two side by side that run to the
 * longer one's end. */
#pragma once

#include "solver/trace/trace.h"

typedef struct {
    Trace *trace;
    Trace *rival; /* or NULL */
} TracePair;

/* Opens a trace for each method; `rival` may be NULL. False without memory. */
bool traces_open(TracePair *traces, const Method *method, const Method *rival,
                 const Puzzle *puzzle);
void traces_close(TracePair traces);
int64_t traces_steps(TracePair traces);
/* Whether no Survey will add to its steps. */
bool traces_is_final(TracePair traces);
/* Makes both Surveys. */
bool traces_complete(TracePair traces, Progress *progress, Error *error);
/* As trace_resume does, for the first trace that lacks its Survey. */
bool traces_resume(TracePair traces, double seconds, Progress *progress, Error *error);
bool traces_is_surveyed(TracePair traces);
