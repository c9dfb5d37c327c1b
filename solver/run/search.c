#include "solver/run/search.h"

enum { MOST_OF_A_KIND = 2, LONGEST_NAME = 24 };

bool search_wants(const ClueSearch *search, ClueKind kind, int line) {
    const Run *run = search->run;
    int count = 0;
    for (const Clue *clue = run->clues.items; clue && clue < run->clues.items + run->clues.count;
         clue++) {
        if (clue->kind == kind && (clue->line == line || ++count == MOST_OF_A_KIND))
            return false;
    }
    return search->work_left > 0;
}

void search_add(ClueSearch *search, const Clue *clue) {
    Run *run = search->run;
    if (!search_wants(search, clue->kind, clue->line) || !list_push(&run->clues, *clue))
        return;
    Clue *place = &run->clues.items[run->clues.count - 1];
    for (; place > run->clues.items && place[-1].kind > clue->kind; place--)
        *place = place[-1];
    *place = *clue;
}

int search_places(ClueSearch *search, int row, int step, RowPlace out[2]) {
    const Run *run = search->run;
    int count = 0;
    search_spend(search, run_call_at(run, step)->depth);
    for (int variable = run_next_variable(run, step, RUN_NONE);
         variable != RUN_NONE && count < 2 && search_spend(search, 1);
         variable = run_next_variable(run, step, variable)) {
        const int id = run_value(run, variable, step).grid;
        if (id == RUN_NONE || (count > 0 && id == out[0].grid))
            continue;
        const RunGrid grid = run_grid(run, id, step);
        search_spend(search, grid.height);
        for (int i = 0; i < grid.height && count < 2; i++) {
            if (grid.rows[i] == row)
                out[count++] = (RowPlace){variable, id, i};
        }
    }
    return count;
}

bool search_board_cell(const ClueSearch *search, const RunOp *write, Cell *out) {
    const Run *run = search->run;
    const int grid = search->framed_in[write->write.row];
    if (grid == RUN_NONE || write->step <= run->frames[grid].since)
        return false;
    const int row = run_grid_find_row(run_grid(run, grid, write->step), write->write.row);
    const Cell origin = run->frames[grid].origin;
    const int last = run->saved.puzzle.board.size - 1;
    *out = (Cell){row - origin.row, write->write.col - origin.col};
    return box_holds((Box){0, 0, last, last}, out->row, out->col);
}

Phrase variable_name(const Run *run, int variable) {
    return phrase_excerpt(run_text(run, run->variables.items[variable].name), LONGEST_NAME);
}

int line_behind(const Run *run, int step) {
    const RunCall *call = run_call_at(run, step);
    const bool is_argument = call->first_step == step && call->depth > 1 &&
                             run->steps.items[step - 1].call == call->caller;
    return run->steps.items[is_argument ? step - 1 : step].line;
}

bool grid_holds(const Run *run, RunGrid grid, const Grid *part, Cell origin) {
    if (origin.row < 0 || origin.row + part->size > grid.height || origin.col < 0 ||
        origin.col + part->size > grid.width)
        return false;
    for (int row = 0; row < part->size; row++) {
        for (int col = 0; col < part->size; col++) {
            if (run_cell(run, grid, origin.row + row, origin.col + col) != part->cells[row][col])
                return false;
        }
    }
    return true;
}

bool grid_is(const Run *run, RunGrid grid, const Grid *other) {
    return grid.height == other->size && grid.width == other->size &&
           grid_holds(run, grid, other, (Cell){0, 0});
}
