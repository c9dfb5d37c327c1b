/* The fields of the clocks' events and of their answer. */
#include "solver/clocks/algebra.h"
#include "solver/clocks/type.h"

_Static_assert(MAX_RECORD_NUMBERS >= MAX_CLOCKS_SIZE * (MAX_CLOCKS_SIZE + 1) + MAX_FIELDS,
               "a Record holds a whole system");

static void add_row(Record *record, const char *name, ClockRow row, int size) {
    record_add_field(record, name, FIELD_LIST);
    for (int col = 0; col < size; col++)
        record_push(record, row.at[col]);
}

static void add_grid(Record *record, const char *name, const ClockGrid *grid, int size) {
    record_add_field(record, name, FIELD_GRID)->width = size;
    for (int i = 0; i < size * size; i++)
        record_push(record, grid->rows[i / size].at[i % size]);
}

static void add_equation_fields(const Snapshot *now, int size, Record *out) {
    const RowOperation *done = &now->clocks.operation;
    record_add_number(out, "equation", done->equation);
    if (now->event == EVENT_SWAP || now->event == EVENT_SUBTRACT)
        record_add_number(out, "other", done->other);
    if (now->event == EVENT_SCALE || now->event == EVENT_SUBTRACT)
        record_add_number(out, "factor", done->factor);
    add_row(out, "factors", now->clocks.system.factors.rows[done->equation], size);
    record_add_number(out, "target", now->clocks.system.targets.at[done->equation]);
}

void record_clocks_event(const Trace *trace, const Snapshot *now, Record *out) {
    const int size = trace->puzzle.board.size;
    const ClocksState *state = &now->clocks;
    const int probed = state->patterns_known - 1;
    switch (now->event) {
    case EVENT_TRY:
        add_row(out, "top_row", now->choice.top_row, size);
        break;
    case EVENT_TURN:
        record_add_number(out, "times", state->turns.rows[now->cell.row].at[now->cell.col]);
        break;
    case EVENT_VERDICT:
        record_add_number(out, "total", state->total);
        break;
    case EVENT_BASELINE:
        add_row(out, "last_row", state->hands.rows[size - 1], size);
        break;
    case EVENT_PROBE:
        record_add_number(out, "col", probed);
        add_row(out, "last_row", state->hands.rows[size - 1], size);
        add_row(out, "pattern", quarters_unpack(algebra_trace(trace)->patterns[probed], size),
                size);
        break;
    case EVENT_SYSTEM:
        add_grid(out, "factors", &state->system.factors, size);
        add_row(out, "targets", state->system.targets, size);
        break;
    case EVENT_COUNT:
    case EVENT_SKIP:
        record_add_number(out, "count", state->count);
        break;
    default:
        add_equation_fields(now, size, out);
    }
}

void record_clocks_solution(const Trace *trace, const Snapshot *won, Record *out) {
    if (won)
        add_grid(out, "turns", &won->clocks.turns, trace->puzzle.board.size);
    record_add_number(out, "solutions", trace->survey.solution_count);
}
