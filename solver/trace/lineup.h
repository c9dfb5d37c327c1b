/* A Lineup is what a position is counted in: one trace, or two side by side that run to the
 * longer one's end. */
#pragma once

#include "solver/trace/trace.h"

typedef struct {
    Trace *trace;
    Trace *rival; /* or NULL */
} Lineup;

/* Opens a trace for each method; `rival` may be NULL. False without memory. */
bool lineup_open(Lineup *lineup, const Method *method, const Method *rival, const Puzzle *puzzle);
void lineup_close(Lineup lineup);
int64_t lineup_steps(Lineup lineup);
/* Whether no Survey will add to its steps. */
bool lineup_is_final(Lineup lineup);
/* Makes both Surveys. */
bool lineup_complete(Lineup lineup, Progress *progress, Error *error);
/* As trace_resume does, for the first trace that lacks its Survey. */
bool lineup_resume(Lineup lineup, double seconds, Progress *progress, Error *error);
bool lineup_is_surveyed(Lineup lineup);
