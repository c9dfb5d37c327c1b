/* What each of algebra's own steps did, and why, for someone who has never seen a matrix. */
#include "render/scene/clocks/parts.h"

Phrase unknown_name(int col) {
    return phrase_printf("%c", 'a' + col);
}

static Narration narrate_probe(const View *view) {
    const int size = view_size(view);
    const int col = view->now.clocks.patterns_known - 1;
    const ClockRow pattern = quarters_unpack(algebra_trace(view->trace)->patterns[col], size);
    return (Narration){SAY(view, SAY_PROBE, col, row_text(&pattern, size).text),
                       SAY(view, col % 2 ? WHY_PATTERNS_ADD : WHY_PROBE, unknown_name(col).text),
                       SAY(view, BRIEF_PROBE, unknown_name(col).text)};
}

static Narration narrate_operation(const View *view) {
    const RowOperation done = view->now.clocks.operation;
    const ClockGrid *factors = &view->now.clocks.system.factors;
    const Phrase unknown = unknown_name(done.column);
    if (view->now.event == EVENT_SCALE)
        return (Narration){.what = SAY(view, SAY_SCALE, done.equation),
                           .why = SAY(view, WHY_SCALE, unknown.text)};
    if (view->now.event == EVENT_SWAP) {
        const bool is_even = factors->rows[done.equation].at[done.column] == 2;
        return (Narration){.what = SAY(view, SAY_SWAP, done.equation, done.other),
                           .why = SAY(view, is_even ? WHY_SWAP_EVEN : WHY_SWAP, unknown.text)};
    }
    const bool is_even = factors->rows[done.other].at[done.column] == 2;
    return (Narration){
        SAY(view, done.factor == 1 ? SAY_SUBTRACT : SAY_SUBTRACT_TIMES, done.other, done.equation,
            done.factor),
        SAY(view, is_even ? WHY_SUBTRACT_EVEN : WHY_SUBTRACT, unknown.text, done.equation),
        SAY(view, BRIEF_SUBTRACT, unknown.text)};
}

static Narration narrate_count(const View *view) {
    const Elimination *done = &algebra_trace(view->trace)->elimination;
    const int size = view_size(view);
    const int64_t count = view->now.clocks.count;
    const int halves = done->pivots - done->odd_pivots;
    Narration told = {.what = SAY(view, SAY_COUNT, count, top_row_count(size))};
    if (count == 1)
        told.why = SAY(view, WHY_ONE_MIX, row_text(&view->now.clocks.system.targets, size).text);
    else
        told.why = SAY(view, halves ? WHY_HALF_FREE : WHY_FREE, size - done->pivots, halves, count);
    return told;
}

static Narration narrate_contradiction(const View *view) {
    const int equation = view->now.clocks.operation.equation;
    const System *system = &view->now.clocks.system;
    const bool is_empty = clocks_wrong_in(&system->factors.rows[equation], view_size(view)) == 0;
    return (Narration){.what = SAY(view, SAY_CONTRADICTION, equation),
                       .why = SAY(view, is_empty ? WHY_ZERO_IS_NOT : WHY_EVEN_IS_NOT_ODD,
                                  system->targets.at[equation])};
}

Narration narrate_algebra(const View *view) {
    const int size = view_size(view);
    const ClocksState *state = &view->now.clocks;
    if (view->is_end && view->survey->listed > 0)
        return narrate_chase(view);
    switch (view->now.event) {
    case EVENT_BASELINE:
        return (Narration){
            .what = SAY(view, SAY_BASELINE, row_text(&state->hands.rows[size - 1], size).text),
            .why = SAY(view, WHY_BASELINE)};
    case EVENT_PROBE:
        return narrate_probe(view);
    case EVENT_SYSTEM:
        return (Narration){.what = SAY(view, SAY_SYSTEM, size),
                           .why = SAY(view, WHY_SYSTEM, mod4(-state->system.targets.at[0]),
                                      state->system.targets.at[0])};
    case EVENT_SWAP:
    case EVENT_SCALE:
    case EVENT_SUBTRACT:
        return narrate_operation(view);
    case EVENT_COUNT:
        return narrate_count(view);
    case EVENT_CONTRADICTION:
        return narrate_contradiction(view);
    case EVENT_SKIP:
        return (Narration){.what = SAY(view, SAY_SKIP, state->count),
                           .why = SAY(view, WHY_SKIP, state->total)};
    default:
        return narrate_chase(view);
    }
}
