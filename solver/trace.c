#include "solver/trace.h"

#include <stdlib.h>
#include <string.h>

static Trace *open_trace(const Method *method, const Puzzle *puzzle, const Choice *detour) {
    Trace *trace = method->open(puzzle, detour);
    if (!trace)
        return NULL;
    trace->method = method;
    trace->puzzle = *puzzle;
    trace->is_detour = detour != NULL;
    trace->survey = (Survey){0};
    atomic_init(&trace->is_surveyed, false);
    pthread_mutex_init(&trace->surveying, NULL);
    return trace;
}

Trace *trace_open(const Method *method, const Puzzle *puzzle) {
    return open_trace(method, puzzle, NULL);
}

Trace *trace_open_detour(const Method *method, const Puzzle *puzzle, const Choice *choice) {
    return open_trace(method, puzzle, choice);
}

void trace_close(Trace *trace) {
    if (!trace)
        return;
    survey_free(&trace->survey);
    pthread_mutex_destroy(&trace->surveying);
    free(trace);
}

bool trace_complete(Trace *trace, Progress *progress, Error *error) {
    if (trace->is_surveyed)
        return true;
    pthread_mutex_lock(&trace->surveying);
    if (!trace->is_surveyed) {
        if (trace->method->survey(trace, progress, &trace->survey))
            trace->is_surveyed = true;
        else
            survey_free(&trace->survey);
    }
    pthread_mutex_unlock(&trace->surveying);
    return trace->is_surveyed ||
           give_up(error, progress_cancelled(progress) ? E_CANCELLED : E_NO_MEMORY);
}

const Survey *trace_survey(const Trace *trace) {
    return trace->is_surveyed ? &trace->survey : NULL;
}

Extent trace_extent(const Trace *trace) {
    return trace->method->extent(trace);
}

Span trace_attempt_span(const Trace *trace, int64_t attempt) {
    return trace->method->attempt_span(trace, attempt);
}

int64_t trace_attempts_ended(const Trace *trace, int64_t position) {
    int64_t low = 0;
    int64_t high = trace_extent(trace).attempts;
    while (low < high) {
        const int64_t middle = (low + high + 1) / 2;
        if (trace_attempt_span(trace, middle).last <= position)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

int64_t trace_answer_attempt(const Trace *trace) {
    const Solution *answer = survey_answer(&trace->survey);
    return answer ? answer->attempt : trace_extent(trace).attempts;
}

static void advance(const Trace *trace, Snapshot *snapshot) {
    snapshot->position++;
    trace->method->advance(trace, snapshot);
}

void trace_seek(const Trace *trace, int64_t position, Snapshot *out) {
    memset(out, 0, sizeof *out);
    const int64_t attempt = trace_attempts_ended(trace, position - 1) + 1;
    if (attempt > trace_extent(trace).attempts ||
        position < trace_attempt_span(trace, attempt).first) {
        out->position = position;
        trace->method->interlude(trace, out);
        return;
    }
    out->position = trace_attempt_span(trace, attempt).first;
    out->attempt = attempt;
    out->event = EVENT_TRY;
    trace->method->begin(trace, out);
    while (out->position < position)
        advance(trace, out);
}

void trace_step(const Trace *trace, Snapshot *snapshot) {
    if (snapshot->attempt > 0 && snapshot->event != EVENT_VERDICT)
        advance(trace, snapshot);
    else
        trace_seek(trace, snapshot->position + 1, snapshot);
}
