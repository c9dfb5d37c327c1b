#include "solver/clocks/rules.h"

#include <string.h>

ClockGrid clocks_from_grid(const Grid *grid) {
    ClockGrid hands = {0};
    for (int row = 0; row < grid->size; row++)
        memcpy(hands.rows[row].at, grid->cells[row], (size_t)grid->size);
    return hands;
}

void clocks_turn(ClockGrid *hands, int size, Cell cell, int times) {
    static const Cell PLUS[] = {{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    for (int i = 0; i < COUNT_OF(PLUS); i++) {
        const int row = cell.row + PLUS[i].row;
        const int col = cell.col + PLUS[i].col;
        if (row >= 0 && row < size && col >= 0 && col < size)
            hands->rows[row].at[col] = mod4(hands->rows[row].at[col] + times);
    }
}

int clocks_wrong_in(const ClockRow *row, int size) {
    int wrong = 0;
    for (int col = 0; col < size; col++)
        wrong += row->at[col] != 0;
    return wrong;
}

void attempt_begin(const Trace *trace, ClockRow top_row, Snapshot *snapshot) {
    snapshot->choice.top_row = top_row;
    snapshot->clocks.hands = clocks_from_grid(&trace->puzzle.board);
}

static void turn_next(Snapshot *now, int size) {
    ClocksState *state = &now->clocks;
    const Cell cell = {state->cells_turned / size, state->cells_turned % size};
    const uint8_t times = cell.row == 0 ? now->choice.top_row.at[cell.col]
                                        : mod4(-state->hands.rows[cell.row - 1].at[cell.col]);
    clocks_turn(&state->hands, size, cell, times);
    state->turns.rows[cell.row].at[cell.col] = times;
    state->total += times;
    state->cells_turned++;
    now->cell = cell;
}

void attempt_advance(const Trace *trace, Snapshot *snapshot) {
    const int size = trace->puzzle.board.size;
    if (snapshot->clocks.cells_turned < size * size) {
        snapshot->event = EVENT_TURN;
        turn_next(snapshot, size);
        return;
    }
    const bool stuck = clocks_wrong_in(&snapshot->clocks.hands.rows[size - 1], size) > 0;
    snapshot->event = EVENT_VERDICT;
    snapshot->verdict = stuck ? VERDICT_STUCK : VERDICT_SOLVED;
}

void attempt_run(const Trace *trace, ClockRow top_row, Snapshot *snapshot) {
    const int size = trace->puzzle.board.size;
    attempt_begin(trace, top_row, snapshot);
    for (int i = 0; i < size * size; i++)
        turn_next(snapshot, size);
}

int64_t attempt_steps_inside_rows(const Trace *trace, int64_t first_attempt, int64_t last_attempt) {
    const int size = trace->puzzle.board.size;
    return (last_attempt - first_attempt + 1) * size * (size - 1);
}

int64_t top_row_number(const ClockRow *row, int size) {
    int64_t number = 0;
    for (int col = 0; col < size; col++)
        number = number * QUARTERS + row->at[col];
    return number;
}

ClockRow top_row_of(int64_t number, int size) {
    ClockRow row = {0};
    for (int col = size - 1; col >= 0; col--, number /= QUARTERS)
        row.at[col] = (uint8_t)(number % QUARTERS);
    return row;
}
