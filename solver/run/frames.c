/* Finds the puzzle's board inside a program's own grids. A grid is filled by one line, so it is
 * looked at whenever the line that was changing it gives way to another. */
#include "solver/run/search.h"

enum { MOST_LOOKS = 6 }; /* at one grid: the board is among the first things to go into it */

typedef struct {
    int last_change; /* a step, or 0 */
    int looks;
} Filling;

/* The first cell, row by row, that is not `filler`. False if there is none. */
static bool first_in_board(const Grid *board, int32_t filler, Cell *out) {
    for (int i = 0; i < board->size * board->size; i++) {
        *out = (Cell){i / board->size, i % board->size};
        if (board->cells[out->row][out->col] != filler)
            return true;
    }
    return false;
}

/* Whether the grid is the board, with nothing but `filler` around it. */
static bool is_padded(const Run *run, RunGrid grid, int32_t filler, Cell *origin) {
    const Grid *board = &run->saved.puzzle.board;
    const int margin = grid.height - board->size;
    Cell first = {0, 0};
    /* A board that is all filler cannot be seen, and is taken to lie in the middle. */
    bool is_placed = !first_in_board(board, filler, &first);
    *origin = (Cell){margin / 2, margin / 2};
    if (is_placed && (margin % 2 || grid.width != grid.height))
        return false;
    for (int row = 0; row < grid.height; row++) {
        for (int col = 0; col < grid.width; col++) {
            if (run_cell(run, grid, row, col) == filler)
                continue;
            if (!is_placed)
                *origin = (Cell){row - first.row, col - first.col};
            is_placed = true;
            const Box box = {origin->row, origin->col, origin->row + board->size - 1,
                             origin->col + board->size - 1};
            if (!box_holds(box, row, col))
                return false;
        }
    }
    return is_placed && grid_holds(run, grid, board, *origin);
}

static void look_at(ClueSearch *search, int id, Filling *filling) {
    Run *run = search->run;
    if (!filling->last_change || run->frames[id].since || filling->looks++ >= MOST_LOOKS)
        return;
    const RunGrid grid = run_grid(run, id, filling->last_change);
    if (min_int(grid.height, grid.width) < run->saved.puzzle.board.size ||
        !search_spend(search, grid.height * grid.width))
        return;
    Cell origin;
    if (is_padded(run, grid, run_cell(run, grid, 0, 0), &origin) ||
        is_padded(run, grid, run_cell(run, grid, grid.height - 1, grid.width - 1), &origin))
        run->frames[id] = (RunFrame){origin, filling->last_change};
}

static void note_change(ClueSearch *search, int id, Filling *filling, int step) {
    const RunStep *before = &search->run->steps.items[filling->last_change];
    const RunStep *now = &search->run->steps.items[step];
    if (before->line != now->line || before->call != now->call)
        look_at(search, id, filling);
    filling->last_change = step;
}

static void follow_fillings(ClueSearch *search, Filling *fillings, int32_t *grid_of_row) {
    const Run *run = search->run;
    for (const RunOp *op = run_ops(run, 1); op < run_ops(run, run->step_count + 1); op++) {
        int id = op->kind == OP_WRITE ? grid_of_row[op->write.row] : RUN_NONE;
        if (op->kind == OP_SHAPE) {
            id = op->shape.grid;
            for (int i = 0; i < op->shape.height; i++)
                grid_of_row[run->members.items[op->shape.first_member + i]] = id;
        }
        if (id != RUN_NONE)
            note_change(search, id, &fillings[id], op->step);
    }
    for (int id = 0; id < run->grid_count; id++)
        look_at(search, id, &fillings[id]);
}

static void clear_rows(const Run *run, int32_t *rows) {
    for (int row = 0; row < run->rows.count; row++)
        rows[row] = RUN_NONE;
}

bool find_frames(ClueSearch *search) {
    Run *run = search->run;
    int32_t *rows = search->framed_in = malloc(((size_t)run->rows.count + 1) * sizeof *rows);
    run->frames = calloc((size_t)run->grid_count + 1, sizeof *run->frames);
    Filling *fillings = calloc((size_t)run->grid_count + 1, sizeof *fillings);
    const bool has_memory = rows && run->frames && fillings;
    if (has_memory) {
        clear_rows(run, rows);
        follow_fillings(search, fillings, rows);
        clear_rows(run, rows);
    }
    for (const RunOp *op = run_ops(run, 1); has_memory && op < run_ops(run, run->step_count + 1);
         op++) {
        for (int i = 0; op->kind == OP_SHAPE && i < op->shape.height; i++) {
            int32_t *framed_in = &rows[run->members.items[op->shape.first_member + i]];
            if (*framed_in == RUN_NONE && run->frames[op->shape.grid].since)
                *framed_in = op->shape.grid;
        }
    }
    free(fillings);
    return has_memory;
}
