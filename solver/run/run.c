#include "solver/run/run.h"

#include "solver/base/names.h"
#include <assert.h>
#include <inttypes.h>
#include <string.h>

static const RunValue NO_VALUE = {0, RUN_NONE};

const Run *run_hold(const Run *run) {
    if (run)
        ((Run *)run)->holders++;
    return run;
}

void run_release(const Run *held) {
    Run *run = (Run *)held;
    if (!run || --run->holders > 0)
        return;
    void *const parts[] = {run->steps.items,
                           run->ops.items,
                           run->calls.items,
                           run->variables.items,
                           run->places.items,
                           run->rows.items,
                           run->cells.items,
                           run->members.items,
                           run->changes.items,
                           run->texts,
                           run->of_cells.starts,
                           run->of_cells.ops,
                           run->of_grids.starts,
                           run->of_grids.ops,
                           run->of_variables.starts,
                           run->of_variables.ops,
                           run->file,
                           run->clues.items,
                           run->frames,
                           run};
    for (int i = 0; i < COUNT_OF(parts); i++)
        free(parts[i]);
}

void run_add_file(const Run *run, const int64_t *marks, int mark_count, Buffer *out) {
    const bool has_list = run->marks_end > run->marks_start;
    buffer_add_bytes(out, run->file, run->marks_start);
    if (has_list || mark_count > 0) {
        buffer_add(out, has_list ? "[" : ",\"marks\":[");
        for (int i = 0; i < mark_count; i++)
            buffer_printf(out, "%s%" PRId64, i ? "," : "", marks[i]);
        buffer_add_char(out, ']');
    }
    buffer_add(out, run->file + run->marks_end);
}

/* The index in `histories->ops` of the subject's first op after a step, or of its end. */
static int first_after(const Run *run, const RunHistories *histories, int subject, int step) {
    int low = histories->starts[subject];
    int high = histories->starts[subject + 1];
    while (low < high) {
        const int middle = low + (high - low) / 2;
        if (run->ops.items[histories->ops[middle]].step <= step)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* The subject's last op by a step, or NULL. */
static const RunOp *latest(const Run *run, const RunHistories *histories, int subject, int step) {
    const int after = first_after(run, histories, subject, step);
    return after > histories->starts[subject] ? &run->ops.items[histories->ops[after - 1]] : NULL;
}

RunValue run_value(const Run *run, int variable, int step) {
    assert(variable >= 0 && variable < run->variables.count);
    const RunOp *op = latest(run, &run->of_variables, variable, step);
    return op ? op->set.value : NO_VALUE;
}

RunGrid run_grid(const Run *run, int grid, int step) {
    assert(grid >= 0 && grid < run->grid_count);
    const RunOp *op = latest(run, &run->of_grids, grid, step);
    if (!op)
        return (RunGrid){.id = grid, .step = step};
    const int32_t *rows = &run->members.items[op->shape.first_member];
    return (RunGrid){grid, step, op->shape.height, run->rows.items[rows[0]].width, rows};
}

int32_t run_row_cell(const Run *run, int row, int col, int step) {
    assert(row >= 0 && row < run->rows.count && col >= 0 && col < run->rows.items[row].width);
    const int cell = run->rows.items[row].first_cell + col;
    const RunOp *op = latest(run, &run->of_cells, cell, step);
    return op ? op->write.value : run->cells.items[cell];
}

int run_last_change(const Run *run, RunGrid grid) {
    assert(grid.height > 0);
    int last = latest(run, &run->of_grids, grid.id, grid.step)->step;
    for (int i = 0; i < grid.height * grid.width; i++) {
        const int cell = run->rows.items[grid.rows[i / grid.width]].first_cell + i % grid.width;
        const RunOp *write = latest(run, &run->of_cells, cell, grid.step);
        last = write ? max_int(last, write->step) : last;
    }
    return last;
}

int run_grid_find_row(RunGrid grid, int row) {
    for (int i = 0; i < grid.height; i++) {
        if (grid.rows[i] == row)
            return i;
    }
    return RUN_NONE;
}

int run_next_variable(const Run *run, int step, int variable) {
    const RunVariable *all = run->variables.items;
    const RunCall *call =
        variable == RUN_NONE ? run_call_at(run, step) : &run->calls.items[all[variable].call];
    int next = variable == RUN_NONE ? call->first_variable : all[variable].next;
    while (next == RUN_NONE || all[next].since > step) {
        if (call->depth == 0)
            return RUN_NONE;
        call = &run->calls.items[call->caller];
        next = call->first_variable;
    }
    return next;
}

int run_variable_of_grid(const Run *run, int grid, int step) {
    int variable = run_next_variable(run, step, RUN_NONE);
    while (variable != RUN_NONE && (!run->variables.items[variable].holds_grids ||
                                    run_value(run, variable, step).grid != grid))
        variable = run_next_variable(run, step, variable);
    return variable;
}

static bool grids_differ(const Run *run, RunGrid a, RunGrid b) {
    if (a.height != b.height || a.width != b.width)
        return true;
    for (int i = 0; i < a.height * a.width; i++) {
        if (run_cell(run, a, i / a.width, i % a.width) !=
            run_cell(run, b, i / a.width, i % a.width))
            return true;
    }
    return false;
}

/* Whichever is less work: the ops between the two steps, or the cells. */
static bool grid_has_changed(const Run *run, RunGrid before, RunGrid now) {
    const RunOp *op = run_ops(run, before.step + 1);
    const RunOp *end = run_ops(run, now.step + 1);
    if (before.rows != now.rows || end - op > now.width)
        return grids_differ(run, before, now);
    for (; op < end; op++) {
        if (op->kind == OP_WRITE && run_grid_find_row(now, op->write.row) != RUN_NONE &&
            run_row_cell(run, op->write.row, op->write.col, before.step) !=
                run_row_cell(run, op->write.row, op->write.col, now.step))
            return true;
    }
    return false;
}

/* A fresh copy of what a name held already is no change. Another grid that was there before is one,
 * unseen: a small file could have two large ones compared a million times. */
static bool has_changed(const Run *run, RunChange change, int since, int step) {
    const int before = change.before.grid, now = change.now.grid;
    if (before == RUN_NONE && now == RUN_NONE)
        return strcmp(run_text(run, change.before.json), run_text(run, change.now.json)) != 0;
    if (before == RUN_NONE || now == RUN_NONE ||
        (before != now && run_grid(run, now, since).height > 0))
        return true;
    return grid_has_changed(run, run_grid(run, before, since), run_grid(run, now, step));
}

static bool has_own_name(const Run *run, int step, RunText name) {
    const RunVariable *all = run->variables.items;
    int i = run_call_at(run, step)->first_variable;
    while (i != RUN_NONE && strcmp(run_text(run, all[i].name), run_text(run, name)) != 0)
        i = all[i].next;
    return i != RUN_NONE && all[i].since <= step;
}

static int add_changes(const Run *run, int call, int since, int step, bool only_grids,
                       RunChange *out) {
    const RunVariable *all = run->variables.items;
    const bool is_own = call == run->steps.items[step].call;
    const bool has_ended = call != 0 && !is_own;
    int count = 0;
    for (int i = run->calls.items[call].first_variable; i != RUN_NONE && all[i].since <= step;
         i = all[i].next) {
        if (only_grids && !all[i].holds_grids)
            continue;
        const RunChange change = {i, run_value(run, i, since),
                                  has_ended ? NO_VALUE : run_value(run, i, step)};
        if (only_grids && change.before.grid == RUN_NONE && change.now.grid == RUN_NONE)
            continue;
        if (has_changed(run, change, since, step) &&
            (is_own || !has_own_name(run, step, all[i].name)))
            out[count++] = change;
    }
    return count;
}

int run_changes(const Run *run, int step, bool only_grids, RunChange out[MAX_RUN_CHANGES]) {
    assert(step >= 1 && step <= run->step_count);
    const RunStep *own = &run->steps.items[step];
    const int last_call = run->steps.items[step - 1].call;
    int count = add_changes(run, 0, step - 1, step, only_grids, out);
    if (own->call != 0)
        count += add_changes(run, own->call, own->previous, step, only_grids, out + count);
    /* Where one call follows another, no change of depth tells that the first one's names ended. */
    if (last_call != own->call &&
        run->calls.items[last_call].depth == run_call_at(run, step)->depth)
        count += add_changes(run, last_call, step - 1, step, only_grids, out + count);
    return count;
}

int run_changes_by(const Run *run, int64_t step) {
    int low = 0;
    int high = run->changes.count;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (run->changes.items[middle] <= step)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool run_range(const Run *run, int variable, Span *out) {
    const RunHistories *sets = &run->of_variables;
    *out = (Span){INT64_MAX, INT64_MIN};
    for (int i = sets->starts[variable]; i < sets->starts[variable + 1]; i++) {
        const RunValue value = run->ops.items[sets->ops[i]].set.value;
        int64_t number = 0;
        if (!run_value_is_set(value))
            continue;
        if (!parse_integer(run_text(run, value.json), &number) || number > INT32_MAX ||
            number < INT32_MIN)
            return false;
        *out = (Span){min_int64(out->first, number), max_int64(out->last, number)};
    }
    return out->first <= out->last;
}

int run_next_execution(const Run *run, int line, int step) {
    for (int i = 0; i < run->step_count; i++) {
        const int next = (step + i) % run->step_count + 1;
        if (run->steps.items[next].line == line)
            return next;
    }
    return 0;
}

int run_variable_in_place(const Run *run, int place, int step) {
    int variable = run_next_variable(run, step, RUN_NONE);
    while (variable != RUN_NONE && (run->variables.items[variable].place != place ||
                                    run_value(run, variable, step).grid == RUN_NONE))
        variable = run_next_variable(run, step, variable);
    return variable;
}

/* INT64_MIN while there is no such cell. */
static int64_t cell_in_place(const Run *run, int place, Cell cell, int step) {
    const int variable = run_variable_in_place(run, place, step);
    if (variable == RUN_NONE)
        return INT64_MIN;
    const RunGrid grid = run_grid(run, run_value(run, variable, step).grid, step);
    return grid.rows && cell.row < grid.height && cell.col < grid.width
               ? run_cell(run, grid, cell.row, cell.col)
               : INT64_MIN;
}

int run_next_change_of_cell(const Run *run, int place, Cell cell, int step) {
    const int first = run_changes_by(run, step);
    for (int i = 0; i < run->changes.count; i++) {
        const int next = run->changes.items[(first + i) % run->changes.count];
        const int64_t now = cell_in_place(run, place, cell, next);
        const int64_t before = now == INT64_MIN ? now : cell_in_place(run, place, cell, next - 1);
        if (before != INT64_MIN && before != now)
            return next;
    }
    return 0;
}

bool run_step_alters_grid(const Run *run, int step) {
    for (const RunOp *op = run_ops(run, step); op < run_ops(run, step + 1); op++) {
        if (op->kind == OP_WRITE || op->kind == OP_SHAPE ||
            (op->kind == OP_SET && op->set.value.grid != RUN_NONE &&
             run->variables.items[op->set.variable].place != RUN_NONE))
            return true;
    }
    return false;
}

bool run_is_right(const Run *run) {
    return run->ending.kind == END_RETURNED && run->expected &&
           strcmp(run_text(run, run->ending.answer), run_text(run, run->expected)) == 0;
}
