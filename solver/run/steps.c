#include "solver/run/steps.h"

#include <string.h>

/* What a step may say. In the file, each is the first item of a list. */
typedef enum {
    SAYS_VALUE,
    SAYS_GLOBAL_VALUE,
    SAYS_WRITE,
    SAYS_NAME,
    SAYS_GLOBAL_NAME,
    SAYS_ROW,
    SAYS_GRID,
    SAYS_CALL,
    SAYS_RETURN,
    SAYS_WRAP,
    SAYS_PRINT,
    SAYS_COUNT
} Saying;

static const char *const SAYINGS[SAYS_COUNT] = {"v", "V",    "w",   "n",    "N", "r",
                                                "g", "call", "ret", "wrap", "p"};

/* A failure to push ends the reading, like any other. */
#define PUSH(reader, list, ...)                                                                    \
    (list_push(&(reader)->run->list, __VA_ARGS__) || run_out_of_memory(reader))

static bool run_out_of_memory(RunReader *reader) {
    reader->lacks_memory = true;
    return json_fail(&reader->json);
}

static RunText end_text(RunReader *reader, size_t start) {
    buffer_add_char(&reader->texts, '\0');
    return reader->texts.ran_out ? run_out_of_memory(reader) : (RunText)start;
}

RunText read_text(RunReader *reader) {
    const size_t start = reader->texts.length;
    json_string(&reader->json, &reader->texts);
    return end_text(reader, start);
}

RunText read_json(RunReader *reader) {
    const size_t start = reader->texts.length;
    const bool is_null = json_peek(&reader->json) == 'n';
    json_copy(&reader->json, is_null ? NULL : &reader->texts);
    return is_null ? 0 : end_text(reader, start);
}

/* Moves on to an op's next item. */
static RunReader *next(RunReader *reader) {
    json_expect(&reader->json, ',');
    return reader;
}

static int32_t next_integer(RunReader *reader, int32_t least, int32_t most) {
    return json_integer(&next(reader)->json, least, most);
}

static int step_of(const RunReader *reader) {
    return reader->run->steps.count;
}

static void add_op(RunReader *reader, RunOp op) {
    op.step = step_of(reader);
    if (!reader->json.has_failed)
        (void)PUSH(reader, ops, op);
}

/* The call's variable of the name that comes next, made if it is new. RUN_NONE past the limit. */
static int read_variable(RunReader *reader, int call) {
    Run *run = reader->run;
    const RunText name = read_text(next(reader));
    if (reader->json.has_failed)
        return RUN_NONE;
    int last = RUN_NONE;
    int count = 0;
    for (int i = run->calls.items[call].first_variable; i != RUN_NONE; count++) {
        if (strcmp(reader->texts.at + run->variables.items[i].name, reader->texts.at + name) == 0) {
            reader->texts.length = (size_t)name;
            return i;
        }
        last = i;
        i = run->variables.items[i].next;
    }
    if (count == MAX_RUN_VARIABLES ||
        !PUSH(reader, variables,
              (RunVariable){name, call, RUN_NONE, .since = step_of(reader), .place = RUN_NONE}))
        return RUN_NONE;
    *(last == RUN_NONE ? &run->calls.items[call].first_variable
                       : &run->variables.items[last].next) = run->variables.count - 1;
    return run->variables.count - 1;
}

static void read_set(RunReader *reader, int call, bool is_grid) {
    const int variable = read_variable(reader, call);
    RunValue value = {0, RUN_NONE};
    if (is_grid)
        value.grid = next_integer(reader, 0, reader->run->grid_count - 1);
    else
        value.json = read_json(next(reader));
    if (variable == RUN_NONE)
        return;
    reader->run->variables.items[variable].holds_grids |= is_grid;
    add_op(reader, (RunOp){OP_SET, .set = {variable, value}});
}

static void read_write(RunReader *reader) {
    const Run *run = reader->run;
    const int row = next_integer(reader, 0, run->rows.count - 1);
    if (reader->json.has_failed)
        return;
    const int col = next_integer(reader, 0, run->rows.items[row].width - 1);
    const int32_t value = next_integer(reader, INT32_MIN, INT32_MAX);
    add_op(reader, (RunOp){OP_WRITE, .write = {row, col, value}});
}

static void read_row(RunReader *reader) {
    JsonReader *json = &reader->json;
    Run *run = reader->run;
    next_integer(reader, run->rows.count, run->rows.count);
    RunRow row = {step_of(reader), 0, run->cells.count};
    for (next(reader); json_has_item(json, "[]", row.width); row.width++)
        (void)PUSH(reader, cells, json_integer(json, INT32_MIN, INT32_MAX));
    if (row.width < 1 || row.width > MAX_RUN_GRID_SIZE)
        json_fail(json);
    (void)PUSH(reader, rows, row);
}

static void read_shape(RunReader *reader) {
    JsonReader *json = &reader->json;
    Run *run = reader->run;
    RunOp op = {OP_SHAPE,
                .shape = {next_integer(reader, 0, run->grid_count), 0, run->members.count}};
    for (next(reader); json_has_item(json, "[]", op.shape.height); op.shape.height++) {
        const int row = json_integer(json, 0, run->rows.count - 1);
        if (json->has_failed || !PUSH(reader, members, row))
            return;
        if (run->rows.items[row].width !=
            run->rows.items[run->members.items[op.shape.first_member]].width)
            json_fail(json);
    }
    if (op.shape.height < 1 || op.shape.height > MAX_RUN_GRID_SIZE)
        json_fail(json);
    run->grid_count += op.shape.grid == run->grid_count;
    add_op(reader, op);
}

static void read_return(RunReader *reader) {
    JsonReader *json = &reader->json;
    RunValue value = {0, RUN_NONE};
    const bool has_value = json_take(json, ',');
    if (has_value && json_take(json, '{')) {
        if (json_word(json, (const char *const[]){"grid"}, 1, true) < 0)
            json_fail(json);
        value.grid = json_integer(json, 0, reader->run->grid_count - 1);
        json_expect(json, '}');
    } else if (has_value) {
        value.json = read_json(reader);
    }
    add_op(reader, (RunOp){OP_RETURN, .returned = value});
}

static void read_wrap(RunReader *reader) {
    RunOp op = {.kind = OP_WRAP};
    op.wrap.index = next_integer(reader, INT32_MIN, -1);
    op.wrap.wrapped = next_integer(reader, 0, INT32_MAX);
    op.wrap.source = read_text(next(reader));
    op.wrap.line = next_integer(reader, 1, INT32_MAX);
    add_op(reader, op);
}

/* Returns the new call. */
static int read_call(RunReader *reader, int caller) {
    Run *run = reader->run;
    const RunCall call = {read_text(next(reader)), caller, run->calls.items[caller].depth + 1,
                          step_of(reader), .first_variable = RUN_NONE};
    add_op(reader, (RunOp){.kind = OP_CALL});
    return PUSH(reader, calls, call) ? run->calls.count - 1 : caller;
}

static void read_op(RunReader *reader, Saying saying, int call) {
    switch (saying) {
    case SAYS_VALUE:
    case SAYS_NAME:
        read_set(reader, call, saying == SAYS_NAME);
        break;
    case SAYS_GLOBAL_VALUE:
    case SAYS_GLOBAL_NAME:
        read_set(reader, 0, saying == SAYS_GLOBAL_NAME);
        break;
    case SAYS_WRITE:
        read_write(reader);
        break;
    case SAYS_ROW:
        read_row(reader);
        break;
    case SAYS_GRID:
        read_shape(reader);
        break;
    case SAYS_WRAP:
        read_wrap(reader);
        break;
    case SAYS_PRINT:
        add_op(reader, (RunOp){OP_PRINT, .printed = read_text(next(reader))});
        break;
    default:
        json_fail(&reader->json);
    }
}

/* Returns the call that goes on after it. */
static int read_step(RunReader *reader, int call) {
    JsonReader *json = &reader->json;
    Run *run = reader->run;
    json_expect(json, '[');
    const int line = json_integer(json, 1, INT32_MAX);
    const int first_op = run->ops.count;
    bool returns = false;
    for (int i = 1; json_has_item(json, "[]", i); i++) {
        json_expect(json, '[');
        const Saying saying = (Saying)json_word(json, SAYINGS, SAYS_COUNT, false);
        if (saying == SAYS_CALL && i == 1)
            call = read_call(reader, call);
        else if (saying == SAYS_RETURN && call != 0 && !returns)
            read_return(reader);
        else
            read_op(reader, saying, call);
        returns |= saying == SAYS_RETURN;
        json_expect(json, ']');
    }
    RunCall *own = &run->calls.items[call];
    const RunStep step = {line, call, own->last_step, first_op};
    own->last_step = step_of(reader);
    (void)PUSH(reader, steps, step);
    return returns ? own->caller : call;
}

void read_steps(RunReader *reader) {
    Run *run = reader->run;
    if (!PUSH(reader, calls, (RunCall){.first_variable = RUN_NONE}) ||
        !PUSH(reader, steps, (RunStep){0}))
        return;
    int call = 0;
    for (; json_has_item(&reader->json, "[]", run->step_count); run->step_count++) {
        if (run->step_count == MAX_RUN_STEPS)
            json_fail(&reader->json);
        call = read_step(reader, call);
    }
    /* A call that never returned lasts to the end. */
    for (; call != 0; call = run->calls.items[call].caller)
        run->calls.items[call].last_step = run->step_count;
    run->calls.items[0].last_step = run->step_count;
    (void)PUSH(reader, steps, (RunStep){.first_op = run->ops.count});
    /* So that run_ops has something to point at. */
    (void)PUSH(reader, ops, (RunOp){.kind = OP_CALL});
}

static int subject_of(const Run *run, const RunOp *op) {
    if (op->kind == OP_WRITE)
        return run->rows.items[op->write.row].first_cell + op->write.col;
    return op->kind == OP_SET ? op->set.variable : op->shape.grid;
}

/* A counting sort of the ops of one kind, by their subjects. */
static bool make_histories(const Run *run, RunOpKind kind, int subjects, RunHistories *out) {
    int32_t *starts = out->starts = calloc((size_t)subjects + 2, sizeof *starts);
    if (!starts)
        return false;
    for (int i = 0; i < run->ops.count; i++) {
        if (run->ops.items[i].kind == kind)
            starts[subject_of(run, &run->ops.items[i]) + 2]++;
    }
    for (int i = 2; i < subjects + 2; i++)
        starts[i] += starts[i - 1];
    out->ops = malloc(((size_t)starts[subjects + 1] + 1) * sizeof *out->ops);
    for (int i = 0; out->ops && i < run->ops.count; i++) {
        if (run->ops.items[i].kind == kind)
            out->ops[starts[subject_of(run, &run->ops.items[i]) + 1]++] = i;
    }
    return out->ops;
}

bool index_steps(Run *run) {
    return make_histories(run, OP_WRITE, run->cells.count, &run->of_cells) &&
           make_histories(run, OP_SHAPE, run->grid_count, &run->of_grids) &&
           make_histories(run, OP_SET, run->variables.count, &run->of_variables);
}
