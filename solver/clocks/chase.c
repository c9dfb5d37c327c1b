/* chase: every choice for the top row, and the turns that it forces below. */
#include <stdlib.h>

#include "solver/clocks/rules.h"
#include "solver/clocks/sweep.h"

typedef struct {
    Trace trace;
    int64_t first_number, attempts; /* the top rows that are tried */
} ChaseTrace;

static const ChaseTrace *chase_trace(const Trace *trace) {
    return (const ChaseTrace *)trace;
}

static Trace *open_chase(const Puzzle *puzzle, const Choice *detour) {
    ChaseTrace *chase = malloc(sizeof *chase);
    if (!chase)
        return NULL;
    chase->first_number = detour ? top_row_number(&detour->top_row, puzzle->board.size) : 0;
    chase->attempts = detour ? 1 : top_row_count(puzzle->board.size);
    return &chase->trace;
}

static bool survey(const Trace *trace, Survey *out, Slices *work) {
    if (!trace->is_detour)
        return sweep_top_rows(&trace->puzzle.board, best_instructions(), out, work);
    return true; /* a detour takes no part in the answer */
}

static Extent extent(const Trace *trace) {
    const int64_t attempts = chase_trace(trace)->attempts;
    return (Extent){attempts, attempts * attempt_length(trace->puzzle.board.size), true};
}

static Span attempt_span(const Trace *trace, int64_t attempt) {
    const int64_t length = attempt_length(trace->puzzle.board.size);
    return (Span){(attempt - 1) * length + 1, attempt * length};
}

static int64_t find(const Trace *trace, const Choice *choice) {
    const ChaseTrace *chase = chase_trace(trace);
    const int64_t index =
        top_row_number(&choice->top_row, trace->puzzle.board.size) - chase->first_number;
    return index >= 0 && index < chase->attempts ? index + 1 : 0;
}

static void begin(const Trace *trace, Snapshot *now) {
    const int64_t number = chase_trace(trace)->first_number + now->attempt - 1;
    attempt_begin(trace, top_row_of(number, trace->puzzle.board.size), now);
}

static void interlude(const Trace *trace, Snapshot *now) {
    attempt_begin(trace, (ClockRow){0}, now);
}

const Method METHOD_CHASE = {
    .name = "chase",
    .events = {COMMON_EVENTS, [EVENT_TURN] = {"turn", .names_cell = true}},
    .type = &PUZZLE_CLOCKS,
    .max_size = MAX_CHASE_SIZE,
    .open = open_chase,
    .survey = survey,
    .extent = extent,
    .attempt_span = attempt_span,
    .steps_inside_rows = attempt_steps_inside_rows,
    .find = find,
    .begin = begin,
    .interlude = interlude,
    .advance = attempt_advance,
};
