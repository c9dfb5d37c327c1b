#include "solver/trace/trace.h"

#include <stdlib.h>
#include <string.h>

#include "solver/puzzle/type.h"
#include "solver/run/run.h"

static Trace *open_trace(const Method *method, const Puzzle *puzzle, const Choice *detour) {
    assert(method->type == puzzle->type && puzzle->board.size <= method->max_size);
    Trace *trace = method->open(puzzle, detour);
    if (!trace)
        return NULL;
    trace->method = method;
    trace->run = run_hold(method->run);
    trace->puzzle = *puzzle;
    trace->is_detour = detour != NULL;
    trace->survey = (Survey){0};
    trace->survey_work = (Slices){0};
    trace->is_survey_begun = false;
    atomic_init(&trace->is_surveyed, false);
    mutex_open(&trace->surveying);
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
    free(trace->survey_work.context);
    mutex_close(&trace->surveying);
    run_release(trace->run);
    free(trace);
}

/* False without memory. */
static bool work_on_survey(Trace *trace, double seconds, Progress *progress) {
    if (!trace->is_survey_begun)
        trace->is_survey_begun = trace->method->survey(trace, &trace->survey, &trace->survey_work);
    if (!trace->is_survey_begun) {
        survey_free(&trace->survey);
        return false;
    }
    if (slices_run(&trace->survey_work, seconds, progress)) {
        if (trace->method->conclude)
            trace->method->conclude(trace, &trace->survey);
        free(trace->survey_work.context);
        trace->survey_work = (Slices){0};
        trace->is_surveyed = true;
    }
    return true;
}

bool trace_resume(Trace *trace, double seconds, Progress *progress, Error *error) {
    if (trace->is_surveyed)
        return true;
    mutex_enter(&trace->surveying);
    const bool has_memory = trace->is_surveyed || work_on_survey(trace, seconds, progress);
    mutex_leave(&trace->surveying);
    if (!has_memory)
        return give_up(error, E_NO_MEMORY);
    return trace->is_surveyed || !progress_cancelled(progress) || give_up(error, E_CANCELLED);
}

bool trace_complete(Trace *trace, Progress *progress, Error *error) {
    return trace_resume(trace, NO_TIME_LIMIT, progress, error);
}

const Survey *trace_survey(const Trace *trace) {
    return trace->is_surveyed ? &trace->survey : NULL;
}

Extent trace_extent(const Trace *trace) {
    return trace->method->extent(trace);
}

Span trace_attempt_span(const Trace *trace, int64_t attempt) {
    assert(attempt >= 1);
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
    assert(trace->is_surveyed);
    const Solution *answer = survey_answer(&trace->survey);
    return answer ? answer->attempt : trace_extent(trace).attempts;
}

Answer trace_answer(const Trace *trace) {
    assert(trace->is_surveyed);
    return trace->puzzle.type->answer(survey_answer(&trace->survey));
}

static void advance(const Trace *trace, Snapshot *snapshot) {
    snapshot->position++;
    trace->method->advance(trace, snapshot);
}

void trace_seek(const Trace *trace, int64_t position, Snapshot *out) {
    assert(position >= 0 && position <= trace_extent(trace).steps);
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
