#include "solver/trace/lineup.h"

bool lineup_open(Lineup *lineup, const Method *method, const Method *rival, const Puzzle *puzzle) {
    *lineup = (Lineup){trace_open(method, puzzle), rival ? trace_open(rival, puzzle) : NULL};
    if (lineup->trace && (lineup->rival || !rival))
        return true;
    lineup_close(*lineup);
    *lineup = (Lineup){0};
    return false;
}

void lineup_close(Lineup lineup) {
    trace_close(lineup.trace);
    trace_close(lineup.rival);
}

int64_t lineup_steps(Lineup lineup) {
    const int64_t own = trace_extent(lineup.trace).steps;
    return lineup.rival ? max_int64(own, trace_extent(lineup.rival).steps) : own;
}

bool lineup_is_final(Lineup lineup) {
    return trace_extent(lineup.trace).is_final &&
           (!lineup.rival || trace_extent(lineup.rival).is_final);
}

bool lineup_complete(Lineup lineup, Progress *progress, Error *error) {
    return trace_complete(lineup.trace, progress, error) &&
           (!lineup.rival || trace_complete(lineup.rival, progress, error));
}

bool lineup_resume(Lineup lineup, double seconds, Progress *progress, Error *error) {
    Trace *next = lineup.rival && trace_survey(lineup.trace) ? lineup.rival : lineup.trace;
    return trace_resume(next, seconds, progress, error);
}

bool lineup_is_surveyed(Lineup lineup) {
    return trace_survey(lineup.trace) && (!lineup.rival || trace_survey(lineup.rival));
}
