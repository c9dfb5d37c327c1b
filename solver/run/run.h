/* A Run is a learner's program as it was recorded: its source, its case, its steps and how it
 * ended. It never changes once it is read, so many threads may ask it at the same time.
 *
 * No state is stored. Each cell, grid and variable keeps the list of its own changes, so what it
 * held after any step is one bisection away. Steps count from 1; all else counts from 0. */
#pragma once

#include <stdatomic.h>

#include "solver/base/buffer.h"
#include "solver/base/list.h"
#include "solver/puzzle/saved.h"
#include "solver/trace/method.h"

enum {
    RUN_FORMAT = 1,
    MAX_RUN_STEPS = 1 << 20,
    MAX_RUN_BYTES = 128 * 1024 * 1024,
    MAX_RUN_GRID_SIZE = 256, /* rows, and cells in a row */
    MAX_RUN_VARIABLES = 200, /* of one call; later ones are left out */
    MAX_RUN_PLACES = 48,
    RUN_NONE = -1
};

/* Where a NUL-ended text starts in the run's pool: see run_text. 0 is "". */
typedef int32_t RunText;

/* A variable that has neither has ended, or has yet to begin. */
typedef struct {
    RunText json; /* of anything but a grid; or 0 */
    int32_t grid; /* or RUN_NONE */
} RunValue;

typedef enum { OP_SET, OP_WRITE, OP_SHAPE, OP_CALL, OP_RETURN, OP_WRAP, OP_PRINT } RunOpKind;

/* One of the things that a step did. */
typedef struct {
    RunOpKind kind;
    int32_t step;
    union {
        struct {
            int32_t variable;
            RunValue value;
        } set;
        struct {
            int32_t row, col, value;
        } write;
        struct {
            int32_t grid, height, first_member; /* it is made, or is given other rows */
        } shape;
        RunValue returned;
        struct {
            int32_t index, wrapped, line;
            RunText source; /* of the index */
        } wrap;
        RunText printed;
    };
} RunOp;

typedef struct {
    int32_t line; /* from 1 */
    int32_t call;
    int32_t previous; /* the step before it in the same call, or 0 */
    int32_t first_op; /* its ops end where the next step's begin */
} RunStep;

/* Call 0 is the file itself, at depth 0, and its variables are the globals and the fields. */
typedef struct {
    RunText function;
    int32_t caller, depth;
    int32_t first_step, last_step;
    int32_t first_variable; /* or RUN_NONE */
} RunCall;

typedef struct {
    RunText name;
    int32_t call;
    int32_t next;     /* of the same call, in the order in which they began; or RUN_NONE */
    int32_t since;    /* the step at which it began */
    bool holds_grids; /* at some step */
    int32_t place;    /* or RUN_NONE, as for one that is only another name for a grid */
} RunVariable;

/* A name in the source that holds grids of its own, whichever call it is in. A picture keeps each
 * in one spot. */
typedef struct {
    RunText name;
    int first_grid;
    int height, width; /* the most that it holds */
    int changes;       /* how many steps change it */
    int64_t lifetime;  /* in steps */
    bool is_argument;  /* of the solution */
    bool is_table;     /* of coordinates or directions, which only looks like a grid */
} RunPlace;

/* A row is an object of its own, which two grids may share, or one grid hold twice. */
typedef struct {
    int32_t step; /* that made it */
    int32_t width, first_cell;
} RunRow;

/* A grid as it is after one step. */
typedef struct {
    int32_t id, step;
    int height, width; /* 0 before it is made */
    const int32_t *rows;
} RunGrid;

typedef enum { END_RETURNED, END_CRASHED, END_STEPS, END_SIZE, END_TIME, END_COUNT } RunEndKind;
/* As a file spells them. */
extern const char *const RUN_END_NAMES[END_COUNT];

typedef struct {
    RunEndKind kind;
    RunText answer;  /* as JSON */
    RunText message; /* of a crash */
    int line;        /* of a crash, or 0 */
} RunEnding;

/* The ops that change each of some subjects, in order: those of subject i are
 * ops[starts[i]] up to ops[starts[i + 1]]. */
typedef struct {
    int32_t *starts, *ops;
} RunHistories;

/* solver/run/clues.h has these two. */
typedef struct Clue Clue;
typedef struct RunFrame RunFrame;

struct Run {
    Method method; /* through which a Trace is opened on it */
    atomic_int holders;

    RunText name, language, source;
    RunText expected;  /* the right answer as JSON, or 0 */
    SavedPuzzle saved; /* the case, and the marks */
    RunEnding ending;
    int step_count, line_count, grid_count;

    LIST(RunStep) steps; /* [0] is the start, and one more follows the last */
    LIST(RunOp) ops;
    LIST(RunCall) calls;
    LIST(RunVariable) variables;
    LIST(RunPlace) places;
    LIST(RunRow) rows;
    LIST(int32_t) cells;   /* as each row was made */
    LIST(int32_t) members; /* the rows of each shape */
    LIST(int32_t) changes; /* the steps that change a grid */
    char *texts;
    RunHistories of_cells, of_grids, of_variables;
    LIST(Clue) clues; /* the most telling first */
    RunFrame *frames; /* one for each grid */

    /* The file, around its list of marks. */
    char *file;
    size_t marks_start, marks_end;
};

/* Whether the bytes begin as a run's file does, whole or not. */
bool is_run_file(const char *bytes, size_t size);
/* NULL on an error; otherwise the caller holds the run, and calls run_release. */
const Run *run_read(const char *bytes, size_t size, Error *error);
/* Adds its file, with those marks in place of its own. */
void run_add_file(const Run *run, const int64_t *marks, int mark_count, Buffer *out);
/* Both take NULL too. The last to release a run frees it. */
const Run *run_hold(const Run *run);
void run_release(const Run *held);

static inline const char *run_text(const Run *run, RunText text) {
    return run->texts + text;
}

/* for (const RunOp *op = run_ops(run, step); op < run_ops(run, step + 1); op++) */
static inline const RunOp *run_ops(const Run *run, int step) {
    return run->ops.items + run->steps.items[step].first_op;
}

static inline const RunCall *run_call_at(const Run *run, int step) {
    return &run->calls.items[run->steps.items[step].call];
}

/* What each holds after a step. Before its row was made, a cell holds what it was made with. */
RunValue run_value(const Run *run, int variable, int step);
RunGrid run_grid(const Run *run, int grid, int step);
int32_t run_row_cell(const Run *run, int row, int col, int step);

static inline int32_t run_cell(const Run *run, RunGrid grid, int row, int col) {
    assert(grid.rows && row >= 0 && row < grid.height);
    return run_row_cell(run, grid.rows[row], col, grid.step);
}

/* The last step to make the grid or change it, by its own step. */
int run_last_change(const Run *run, RunGrid grid);
/* Where a grid first holds that row, or RUN_NONE. */
int run_grid_find_row(RunGrid grid, int row);

/* The variables that have begun by a step, the current call's first, then its callers', and last
 * the globals. RUN_NONE follows the last; give RUN_NONE for the first. */
int run_next_variable(const Run *run, int step, int variable);
/* The first of those that holds the grid, or RUN_NONE. */
int run_variable_of_grid(const Run *run, int grid, int step);

static inline bool run_value_is_set(RunValue value) {
    return value.json || value.grid != RUN_NONE;
}

/* A variable that a step changed. In a call that has just had its callee back, that is since the
 * call's own last step. */
typedef struct {
    int variable;
    RunValue before, now;
} RunChange;

enum { MAX_RUN_CHANGES = 3 * MAX_RUN_VARIABLES };

/* Those of the step's call, and the globals; with `only_grids`, those that were or are grids.
 * Returns how many. */
int run_changes(const Run *run, int step, bool only_grids, RunChange out[MAX_RUN_CHANGES]);
/* Whether it writes to a grid or makes one, and does not only give one another name. */
bool run_step_alters_grid(const Run *run, int step);
/* How many steps from 1 to that one change a grid. */
int run_changes_by(const Run *run, int64_t step);

/* The variable that has a place after a step: that of the innermost call. Or RUN_NONE. */
int run_variable_in_place(const Run *run, int place, int step);

/* The least and the most that a variable ever holds. False unless it holds only whole numbers. */
bool run_range(const Run *run, int variable, Span *out);

/* Each looks on from a step, and then round from the start. 0 if there is none at all. */
int run_next_execution(const Run *run, int line, int step);
int run_next_change_of_cell(const Run *run, int place, Cell cell, int step);

/* Whether it returned the right answer. */
bool run_is_right(const Run *run);

/* Adds what `trace` prints of a step: one line of JSON with no newline. */
void run_add_event(const Run *run, int step, Buffer *out);
