#include "solver/trace/grain.h"

#include "solver/run/run.h"

const char *const GRAIN_NAMES[GRAIN_COUNT] = {"step", "row", "attempt", "solution", "change"};

/* Steps on, and says whether the step left behind was one that grain `row` keeps. */
static bool step_past(const Trace *trace, Snapshot *snapshot) {
    const EventKind event = snapshot->event;
    const int row = snapshot->cell.row;
    if (!event_names_cell(trace, event) && snapshot->position == trace_extent(trace).steps) {
        snapshot->position++;
        return true;
    }
    trace_step(trace, snapshot);
    return !event_names_cell(trace, event) || snapshot->event != event || snapshot->cell.row != row;
}

static int64_t next_row_end(const Trace *trace, int64_t position) {
    Snapshot snapshot;
    trace_seek(trace, position + 1, &snapshot);
    while (!step_past(trace, &snapshot))
        continue;
    return snapshot.position - 1;
}

static int64_t previous_row_end(const Trace *trace, int64_t position) {
    Snapshot snapshot;
    trace_seek(trace, position - 1, &snapshot);
    if (!event_names_cell(trace, snapshot.event))
        return position - 1;
    int64_t latest = trace_attempt_span(trace, snapshot.attempt).first;
    trace_seek(trace, latest, &snapshot);
    while (snapshot.position < position) {
        if (step_past(trace, &snapshot))
            latest = snapshot.position - 1;
    }
    return latest;
}

/* How many steps from 1 to `position` grain `row` keeps. */
static int64_t row_ends_by(const Trace *trace, int64_t position) {
    const int64_t ended = trace_attempts_ended(trace, position);
    int64_t count = position - trace->method->steps_inside_rows(trace, 1, ended);
    if (ended == trace_extent(trace).attempts)
        return count;
    Snapshot snapshot;
    trace_seek(trace, trace_attempt_span(trace, ended + 1).first, &snapshot);
    while (snapshot.position <= position)
        count -= !step_past(trace, &snapshot);
    return count;
}

static int64_t kept_by(const Trace *trace, Grain grain, int64_t position) {
    position = clamp_int64(position, 0, trace_extent(trace).steps);
    if (grain == GRAIN_STEP)
        return position;
    if (trace->run)
        return run_changes_by(trace->run, position);
    if (grain == GRAIN_ROW)
        return row_ends_by(trace, position);
    if (grain == GRAIN_ATTEMPT)
        return trace_attempts_ended(trace, position);
    return trace_survey(trace) ? survey_found_by(&trace->survey, position) : 0;
}

/* The change, or the verdict of the attempt or solution, with that number from 1. */
static int64_t nth_kept(const Trace *trace, Grain grain, int64_t number) {
    if (number < 1 || number > kept_by(trace, grain, INT64_MAX))
        return NO_POSITION;
    if (trace->run)
        return trace->run->changes.items[number - 1];
    return grain == GRAIN_ATTEMPT ? trace_attempt_span(trace, number).last
                                  : trace->survey.solutions[number - 1].step;
}

int64_t grain_next(const Trace *trace, Grain grain, int64_t position) {
    position = max_int64(position, 0);
    if (position >= trace_extent(trace).steps)
        return NO_POSITION;
    if (grain == GRAIN_STEP)
        return position + 1;
    if (grain == GRAIN_ROW && !trace->run)
        return next_row_end(trace, position);
    return nth_kept(trace, grain, kept_by(trace, grain, position) + 1);
}

int64_t grain_previous(const Trace *trace, Grain grain, int64_t position) {
    position = min_int64(position, trace_extent(trace).steps + 1);
    if (position <= 1)
        return NO_POSITION;
    if (grain == GRAIN_STEP)
        return position - 1;
    if (grain == GRAIN_ROW && !trace->run)
        return previous_row_end(trace, position);
    return nth_kept(trace, grain, kept_by(trace, grain, position - 1));
}

int64_t grain_count(const Trace *trace, Grain grain, Span span) {
    return kept_by(trace, grain, span.last) - kept_by(trace, grain, span.first - 1);
}
