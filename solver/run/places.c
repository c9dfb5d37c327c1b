/* Which names hold grids of their own, and which steps change a grid. */
#include <string.h>

#include "solver/run/steps.h"

/* All that a grid has ever been. */
typedef struct {
    int height, width;
    bool was_tall, had_negative;
} History;

static void note_shape(const Run *run, const RunOp *op, History *history) {
    const RunRow *last =
        &run->rows.items[run->members.items[op->shape.first_member + op->shape.height - 1]];
    history->height = max_int(history->height, op->shape.height);
    history->width = max_int(history->width, last->width);
    history->was_tall |= op->shape.height > last->width;
    for (int col = 0; col < last->width; col++)
        history->had_negative |= run->cells.items[last->first_cell + col] < 0;
}

/* Pairs and triples in a list, or the two rows of a table of directions. */
static bool looks_like_table(const Run *run, History grid) {
    const Puzzle *puzzle = &run->saved.puzzle;
    if (grid.width == 2 && puzzle->key.size != 2 && puzzle->board.size != 2)
        return true;
    return (grid.width <= 3 && grid.was_tall) ||
           (grid.height == 2 && grid.width > 2 && grid.had_negative);
}

static bool is_argument(const Run *run, const RunVariable *variable) {
    const RunCall *call = &run->calls.items[variable->call];
    return call->depth == 1 && variable->since == call->first_step;
}

static int holder_in(const Run *run, int call, int grid, int step) {
    const RunVariable *all = run->variables.items;
    int i = run->calls.items[call].first_variable;
    while (i != RUN_NONE && (!all[i].holds_grids || run_value(run, i, step).grid != grid))
        i = all[i].next;
    return i;
}

static bool is_set_once(const Run *run, int variable) {
    return run->of_variables.starts[variable + 1] - run->of_variables.starts[variable] == 1;
}

/* A parameter that is given a caller's grid, a field that is given an argument, or a second name
 * for a grid that never parts from the first. */
static bool is_only_alias(const Run *run, const RunOp *op) {
    const RunVariable *all = run->variables.items;
    const RunCall *call = &run->calls.items[all[op->set.variable].call];
    const int grid = op->set.value.grid;
    if (call->depth > 1 && op->step == call->first_step &&
        (holder_in(run, call->caller, grid, op->step) != RUN_NONE ||
         holder_in(run, 0, grid, op->step) != RUN_NONE))
        return true;
    const int holder = holder_in(run, run->steps.items[op->step].call, grid, op->step);
    if (holder == RUN_NONE || holder == op->set.variable)
        return false;
    return (call->depth == 0 && is_argument(run, &all[holder])) ||
           (is_set_once(run, holder) && is_set_once(run, op->set.variable) &&
            all[holder].call == all[op->set.variable].call);
}

/* False without memory. Past the limit, it gets none. */
static bool give_place(Run *run, RunVariable *variable, const RunOp *op) {
    int index = 0;
    while (index < run->places.count &&
           strcmp(run_text(run, run->places.items[index].name), run_text(run, variable->name)) != 0)
        index++;
    if (index == MAX_RUN_PLACES)
        return true;
    if (index == run->places.count &&
        !list_push(&run->places, (RunPlace){variable->name, op->set.value.grid, .is_table = true}))
        return false;
    variable->place = index;
    RunPlace *place = &run->places.items[index];
    place->is_argument |= is_argument(run, variable);
    place->lifetime += run->calls.items[variable->call].last_step - op->step + 1;
    return true;
}

static bool give_places(Run *run, const History *grids) {
    for (const RunOp *op = run_ops(run, 1); op < run_ops(run, run->step_count + 1); op++) {
        if (op->kind != OP_SET || op->set.value.grid == RUN_NONE)
            continue;
        RunVariable *variable = &run->variables.items[op->set.variable];
        if (variable->place == RUN_NONE && !is_only_alias(run, op) &&
            !give_place(run, variable, op))
            return false;
        if (variable->place == RUN_NONE)
            continue;
        const History grid = grids[op->set.value.grid];
        RunPlace *place = &run->places.items[variable->place];
        place->height = max_int(place->height, grid.height);
        place->width = max_int(place->width, grid.width);
        place->is_table &= !place->is_argument && looks_like_table(run, grid);
    }
    return true;
}

static bool touches_grids(const Run *run, const RunOp *op) {
    return op->kind == OP_SET ? run->variables.items[op->set.variable].holds_grids
                              : op->kind == OP_WRITE || op->kind == OP_SHAPE || op->kind == OP_CALL;
}

static bool list_changes(Run *run) {
    RunChange changes[MAX_RUN_CHANGES];
    int touched = 0; /* the last step that could have changed a grid */
    for (int step = 1; step <= run->step_count; step++) {
        for (const RunOp *op = run_ops(run, step); op < run_ops(run, step + 1); op++)
            touched = touches_grids(run, op) ? step : touched;
        const int count =
            touched > run->steps.items[step].previous ? run_changes(run, step, true, changes) : 0;
        if (count > 0 && !list_push(&run->changes, step))
            return false;
        for (int i = 0; i < count; i++) {
            const int place = run->variables.items[changes[i].variable].place;
            if (place != RUN_NONE)
                run->places.items[place].changes++;
        }
    }
    return true;
}

bool find_places(Run *run) {
    History *grids = calloc((size_t)run->grid_count + 1, sizeof *grids);
    for (int i = 0; grids && i < run->ops.count; i++) {
        if (run->ops.items[i].kind == OP_SHAPE)
            note_shape(run, &run->ops.items[i], &grids[run->ops.items[i].shape.grid]);
    }
    const bool has_memory = grids && give_places(run, grids) && list_changes(run);
    free(grids);
    return has_memory;
}
