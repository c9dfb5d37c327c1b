/* A step of a run, as `trace` prints it. */
#include "solver/base/json.h"
#include "solver/run/run.h"

static void add_grid(const Run *run, RunGrid grid, Buffer *out) {
    for (int row = 0; row < grid.height; row++) {
        buffer_add(out, row ? ",[" : "[[");
        for (int col = 0; col < grid.width; col++) {
            const int32_t value = run_cell(run, grid, row, col);
            buffer_add(out, col ? "," : "");
            if (value >= 0 && value <= 9) /* as nearly all are, and printf is slow */
                buffer_add_char(out, '0' + value);
            else
                buffer_printf(out, "%d", value);
        }
        buffer_add_char(out, ']');
    }
    buffer_add_char(out, ']');
}

static bool is_of_kind(RunValue value, bool is_grid) {
    return is_grid ? value.grid != RUN_NONE : value.json != 0;
}

static void add_names(const Run *run, int step, const RunChange *changes, int count, bool of_grids,
                      Buffer *out) {
    const char *opening = of_grids ? ",\"grids\":{" : ",\"values\":{";
    int added = 0;
    for (const RunChange *change = changes; change < changes + count; change++) {
        if (!is_of_kind(change->before, of_grids) && !is_of_kind(change->now, of_grids))
            continue;
        buffer_add(out, added++ ? "," : opening);
        buffer_add_json(out, run_text(run, run->variables.items[change->variable].name));
        buffer_add_char(out, ':');
        if (!is_of_kind(change->now, of_grids))
            buffer_add(out, "null");
        else if (of_grids)
            add_grid(run, run_grid(run, change->now.grid, step), out);
        else
            buffer_add(out, run_text(run, change->now.json));
    }
    buffer_add(out, added ? "}" : "");
}

void run_add_event(const Run *run, int step, Buffer *out) {
    const RunCall *call = run_call_at(run, step);
    buffer_printf(out, "{\"step\":%d,\"event\":\"line\",\"line\":%d,\"function\":", step,
                  run->steps.items[step].line);
    buffer_add_json(out, run_text(run, call->function));
    buffer_printf(out, ",\"depth\":%d", call->depth);

    RunChange changes[MAX_RUN_CHANGES];
    const int count = run_changes(run, step, false, changes);
    add_names(run, step, changes, count, false, out);
    add_names(run, step, changes, count, true, out);

    Buffer printed = {0};
    for (const RunOp *op = run_ops(run, step); op < run_ops(run, step + 1); op++) {
        if (op->kind == OP_PRINT)
            buffer_add(&printed, run_text(run, op->printed));
    }
    if (printed.length > 0) {
        buffer_add(out, ",\"printed\":");
        buffer_add_json(out, printed.at);
    }
    buffer_free(&printed);
    buffer_add_char(out, '}');
}
