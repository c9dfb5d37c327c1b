/* A Trace is one method's search of one puzzle. It is asked, not stored: any step is rebuilt from
 * the start of its attempt. Or it is a learner's Run, which has steps but no attempts. Many threads
 * may read one at the same time. */
#pragma once

#include "solver/base/workers.h"
#include "solver/puzzle/answer.h"
#include "solver/trace/method.h"

struct Trace {
    const Method *method;
    const Run *run; /* the method's, which the trace holds; or NULL */
    Puzzle puzzle;
    bool is_detour; /* one attempt that the search itself never makes */

    Mutex surveying;
    bool is_survey_begun;
    Slices survey_work;
    atomic_bool is_surveyed;
    Survey survey;
};

/* Quick for every puzzle. NULL without memory; otherwise the caller closes it. */
Trace *trace_open(const Method *method, const Puzzle *puzzle);
Trace *trace_open_detour(const Method *method, const Puzzle *puzzle, const Choice *choice);
void trace_close(Trace *trace);

/* Makes the Survey unless it is made already. This can take seconds. */
bool trace_complete(Trace *trace, Progress *progress, Error *error);
/* Goes on with the Survey for about that long, from where it last stopped. False on a cancel or
 * without memory; trace_survey tells whether there is more to do. */
bool trace_resume(Trace *trace, double seconds, Progress *progress, Error *error);
/* NULL until the Survey is made. */
const Survey *trace_survey(const Trace *trace);

Extent trace_extent(const Trace *trace);
Span trace_attempt_span(const Trace *trace, int64_t attempt);
/* How many attempts have had their verdict by `position`. */
int64_t trace_attempts_ended(const Trace *trace, int64_t position);
/* The attempt that gives the answer, the last if none does, or 0 if there is no attempt at all.
 * Needs the Survey. */
int64_t trace_answer_attempt(const Trace *trace);
/* Needs the Survey. */
Answer trace_answer(const Trace *trace);

static inline bool event_names_cell(const Trace *trace, EventKind event) {
    return trace->method->events[event].names_cell;
}

/* `position` runs from 0 to the extent's steps. */
void trace_seek(const Trace *trace, int64_t position, Snapshot *out);
/* Moves a snapshot that is not at the end on by one step. */
void trace_step(const Trace *trace, Snapshot *snapshot);
