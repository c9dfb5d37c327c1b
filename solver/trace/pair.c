#include "solver/trace/pair.h"

bool traces_open(TracePair *traces, const Method *method, const Method *rival,
                 const Puzzle *puzzle) {
    *traces = (TracePair){trace_open(method, puzzle), rival ? trace_open(rival, puzzle) : NULL};
    if (traces->trace && (traces->rival || !rival))
        return true;
    traces_close(*traces);
    *traces = (TracePair){0};
    return false;
}

void traces_close(TracePair traces) {
    trace_close(traces.trace);
    trace_close(traces.rival);
}

int64_t traces_steps(TracePair traces) {
    const int64_t own = trace_extent(traces.trace).steps;
    return traces.rival ? max_int64(own, trace_extent(traces.rival).steps) : own;
}

bool traces_is_final(TracePair traces) {
    return trace_extent(traces.trace).is_final &&
           (!traces.rival || trace_extent(traces.rival).is_final);
}

bool traces_complete(TracePair traces, Progress *progress, Error *error) {
    return trace_complete(traces.trace, progress, error) &&
           (!traces.rival || trace_complete(traces.rival, progress, error));
}

bool traces_resume(TracePair traces, double seconds, Progress *progress, Error *error) {
    Trace *next = traces.rival && trace_survey(traces.trace) ? traces.rival : traces.trace;
    return trace_resume(next, seconds, progress, error);
}

bool traces_is_surveyed(TracePair traces) {
    return trace_survey(traces.trace) && (!traces.rival || trace_survey(traces.rival));
}
