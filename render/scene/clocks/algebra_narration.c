/* What each of algebra's own steps did, and why, for someone who has never seen a matrix. */
#include "render/scene/clocks/table.h"

/* "1 − 3 = −2, which is 2 mod 4". */
static Phrase sum_text(const View *view, const char *sum, int result) {
    if (result == mod4(result))
        return phrase_printf("%s = %d", sum, result);
    return SAY(view, L_WHICH_IS_MOD_4, sum, result, (int)mod4(result));
}

Phrase probe_sum_text(const View *view, const Probe *probe) {
    const int shown = probe->last_row.at[probe->telling];
    const int error = probe->error.at[probe->telling];
    return sum_text(view, phrase_printf("%d − %d", shown, error).text, shown - error);
}

Phrase right_side_text(const View *view) {
    const RowOperation done = view->now.clocks.operation;
    const ClockRow *targets = &view->before.clocks.system.targets;
    const int own = targets->at[done.equation];
    const int other = targets->at[done.other];
    if (view->now.event == EVENT_SCALE)
        return sum_text(view, phrase_printf("%d × %d", own, done.factor).text, own * done.factor);
    const Phrase sum = done.factor == 1 ? phrase_printf("%d − %d", own, other)
                                        : phrase_printf("%d − %d × %d", own, done.factor, other);
    return sum_text(view, sum.text, own - done.factor * other);
}

/* "2a + b = 1". A long one loses its middle terms. */
static Phrase equation_text(Equation equation, int size) {
    enum { MOST_TERMS = 4 };
    Phrase text = {""};
    for (int col = 0, terms = 0; col < size; col++) {
        const int factor = equation.factors.at[col];
        const Phrase term =
            phrase_printf("%s%s", factor > 1 ? figure(factor).text : "", unknown_name(col).text);
        if (factor > 0 && ++terms <= MOST_TERMS + 1)
            phrase_join(&text, " + ", terms <= MOST_TERMS ? term.text : "…");
    }
    return phrase_printf("%s = %d", text.text[0] ? text.text : "0", equation.target);
}

static Narration narrate_probe(const View *view) {
    const Probe probe = probe_of(view);
    const Phrase unknown = unknown_name(probe.top);
    return (Narration){SAY(view, SAY_PROBE, cell_text((Cell){0, probe.top}).text,
                           row_text(&probe.pattern, view_size(view)).text),
                       SAY(view, probe.top % 2 ? WHY_PATTERNS_ADD : WHY_PROBE, unknown.text,
                           probe.telling, probe_sum_text(view, &probe).text),
                       SAY(view, BRIEF_PROBE, unknown.text)};
}

static Narration narrate_system(const View *view) {
    const Equation first = equation_of(&view->now.clocks.system, 0);
    return (Narration){.what = SAY(view, SAY_SYSTEM, view_size(view)),
                       .why = SAY(view, WHY_SYSTEM, (int)mod4(-first.target), first.target,
                                  equation_text(first, view_size(view)).text)};
}

/* The column of an unknown that the equation gives outright, or −1. */
static int solved_unknown(Equation equation, int size) {
    for (int col = 0; col < size && clocks_wrong_in(&equation.factors, size) == 1; col++) {
        if (equation.factors.at[col] == 1)
            return col;
    }
    return -1;
}

static Narration narrate_subtraction(const View *view) {
    const RowOperation done = view->now.clocks.operation;
    const System *system = &view->now.clocks.system;
    const Equation left = equation_of(system, done.equation);
    const Phrase unknown = unknown_name(done.column);
    const bool is_even = system->factors.rows[done.other].at[done.column] == 2;
    const int solved = solved_unknown(left, view_size(view));
    Narration told = {SAY(view, done.factor == 1 ? SAY_SUBTRACT : SAY_SUBTRACT_TIMES, done.other,
                          done.equation, done.factor),
                      SAY(view, is_even ? WHY_SUBTRACT_EVEN : WHY_SUBTRACT, unknown.text,
                          right_side_text(view).text),
                      SAY(view, BRIEF_SUBTRACT, unknown.text)};
    if (solved >= 0)
        told.why =
            SAY(view, WHY_SUBTRACT_SOLVES, unknown.text, equation_text(left, view_size(view)).text,
                solved, times_text(view, left.target).text);
    return told;
}

static Narration narrate_pivot(const View *view) {
    const RowOperation done = view->now.clocks.operation;
    const Phrase unknown = unknown_name(done.column);
    if (view->now.event == EVENT_SCALE)
        return (Narration){.what = SAY(view, SAY_SCALE, done.equation),
                           .why = SAY(view, WHY_SCALE, unknown.text, right_side_text(view).text)};
    const bool is_even = view->now.clocks.system.factors.rows[done.equation].at[done.column] == 2;
    return (Narration){.what = SAY(view, SAY_SWAP, done.equation, done.other),
                       .why = SAY(view, is_even ? WHY_SWAP_EVEN : WHY_SWAP, unknown.text)};
}

Phrase unknowns_text(const ClockRow *top, int size) {
    enum { MOST_NAMED = 4 };
    Phrase text = {""};
    for (int col = 0; col < min_int(size, MOST_NAMED); col++)
        phrase_join(&text, ", ",
                    phrase_printf(KEY_CODE("%s = %d"), unknown_name(col).text, top->at[col]).text);
    if (size > MOST_NAMED)
        phrase_append(&text, ", …");
    return text;
}

static Narration narrate_count(const View *view) {
    const Elimination *done = &algebra_trace(view->trace)->elimination;
    const int size = view_size(view);
    const int64_t count = view->now.clocks.count;
    const ClockRow *targets = &view->now.clocks.system.targets;
    if (count == 1)
        return (Narration){
            .what = SAY(view, SAY_ONE_MIX, row_text(targets, size).text),
            .why = SAY(view, WHY_ONE_MIX, unknowns_text(targets, size).text, top_row_count(size))};
    const int halves = done->pivots - done->odd_pivots;
    return (Narration){
        .what = SAY(view, SAY_COUNT, count, top_row_count(size)),
        .why = SAY(view, halves ? WHY_HALF_FREE : WHY_FREE, size - done->pivots, halves, count)};
}

static Narration narrate_contradiction(const View *view) {
    const int index = view->now.clocks.operation.equation;
    const Equation equation = equation_of(&view->now.clocks.system, index);
    const bool is_empty = clocks_wrong_in(&equation.factors, view_size(view)) == 0;
    return (Narration){
        .what = SAY(view, SAY_CONTRADICTION, index),
        .why = SAY(view, is_empty ? WHY_ZERO_IS_NOT : WHY_EVEN_IS_NOT_ODD, equation.target)};
}

static Phrase explain_try(const View *view) {
    const int64_t count = algebra_trace(view->trace)->solutions.count;
    const int64_t attempt = view->now.attempt;
    if (count == 1)
        return SAY(view, WHY_TRY_ONLY_SOLUTION,
                   unknowns_text(&view->now.choice.top_row, view_size(view)).text);
    return SAY(view, WHY_TRY_SOLUTION,
               view->survey ? view->survey->solutions[attempt - 1].rank + 1 : attempt, count);
}

Narration narrate_algebra(const View *view) {
    const int size = view_size(view);
    const ClocksState *state = &view->now.clocks;
    if (view->is_end && view->survey->listed > 0)
        return narrate_attempts(view, explain_try);
    switch (view->now.event) {
    case EVENT_BASELINE:
        return (Narration){
            SAY(view, SAY_BASELINE, row_text(&state->hands.rows[size - 1], size).text),
            SAY(view, WHY_BASELINE), SAY(view, BRIEF_BASELINE)};
    case EVENT_PROBE:
        return narrate_probe(view);
    case EVENT_SYSTEM:
        return narrate_system(view);
    case EVENT_SWAP:
    case EVENT_SCALE:
        return narrate_pivot(view);
    case EVENT_SUBTRACT:
        return narrate_subtraction(view);
    case EVENT_COUNT:
        return narrate_count(view);
    case EVENT_CONTRADICTION:
        return narrate_contradiction(view);
    case EVENT_SKIP:
        return (Narration){.what = SAY(view, SAY_SKIP, state->count),
                           .why = SAY(view, WHY_SKIP, state->total)};
    default:
        return narrate_attempts(view, explain_try);
    }
}
