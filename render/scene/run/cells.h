/* The cells of one of a run's grids, with what the step did to them. */
#pragma once

#include "render/scene/run/parts.h"

typedef struct {
    const View *view;
    const Run *run;
    const Seat *seats, *seat;
    int seat_count;
    RunGrid now, before; /* what the seat's variable held a step ago; its height is 0 if nothing */
    Lattice lattice;
    Box board; /* where the puzzle's board was copied to; or empty */
} SeatedGrid;

static inline RunGrid grid_of(const Run *run, int variable, int step) {
    const int id =
        variable == RUN_NONE || step < 0 ? RUN_NONE : run_value(run, variable, step).grid;
    return id == RUN_NONE ? (RunGrid){.id = RUN_NONE} : run_grid(run, id, step);
}

static inline bool has_same_size(RunGrid a, RunGrid b) {
    return a.height == b.height && a.width == b.width;
}

static inline bool has_left(const SeatedGrid *shown) {
    return shown->seat->step < view_step(shown->view);
}

static inline bool is_padded(RunGrid grid, Box board) {
    return !box_is_empty(board) &&
           (box_height(board) < grid.height || box_width(board) < grid.width);
}

/* `numbers` is the room for those of its rows and columns, or 0. Returns how many of its rows are
 * the same list as an earlier one. */
int draw_run_grid(const SeatedGrid *shown, double numbers);
