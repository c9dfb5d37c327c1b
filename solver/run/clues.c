/* The clues that any puzzle's program can give. */
#include <string.h>

#include "solver/puzzle/type.h"
#include "solver/run/search.h"

enum { MOST_WORK = 40 * 1000 * 1000, LONGEST_INDEX = 24 };

const char *clue_kind_name(ClueKind kind) {
    static const char *const NAMES[CLUE_KIND_COUNT] = {[CLUE_SHARED_ROWS] = "shared-rows",
                                                       [CLUE_NOT_A_TURN] = "not-a-turn",
                                                       [CLUE_NEGATIVE_INDEX] = "negative-index",
                                                       [CLUE_LEFT_OVER] = "left-over"};
    return NAMES[kind];
}

Sentence clue_text(const Clue *clue) {
    Sentence text = clue->headline;
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        phrase_join(&text.in[language], " ", clue->detail.in[language].text);
    return text;
}

static const ClueFinder *finder_of(const Run *run) {
    return run->saved.puzzle.type->clues;
}

Likeness run_likeness(const Run *run, RunGrid grid) {
    return finder_of(run)->likeness(run, grid);
}

bool run_frame(const Run *run, int grid, Cell *origin, int *since) {
    *origin = run->frames[grid].origin;
    *since = run->frames[grid].since;
    return *since > 0;
}

bool case_hides_clues(const Puzzle *puzzle) {
    const ClueFinder *finder = puzzle->type->clues;
    return finder->hides_clues && finder->hides_clues(puzzle);
}

/* The step since which a grid has held a row at least that many times. */
static int holding_since(ClueSearch *search, int id, int row, int times, int step) {
    const Run *run = search->run;
    const RunHistories *shapes = &run->of_grids;
    int since = step;
    for (int i = shapes->starts[id]; i < shapes->starts[id + 1]; i++) {
        const RunOp *op = &run->ops.items[shapes->ops[i]];
        if (op->step > step || !search_spend(search, op->shape.height))
            break;
        int count = 0;
        for (int member = 0; member < op->shape.height; member++)
            count += run->members.items[op->shape.first_member + member] == row;
        since = count >= times ? min_int(since, op->step) : step;
    }
    return since;
}

/* Rows of None are no grid until they are filled, but they were put together before that. */
static int made_unfilled(const Run *run, int variable, int step) {
    static const char UNFILLED[] = "[[null";
    const RunHistories *sets = &run->of_variables;
    int made = step;
    for (int i = sets->starts[variable + 1] - 1; i >= sets->starts[variable]; i--) {
        const RunOp *op = &run->ops.items[sets->ops[i]];
        const char *json = run_text(run, op->set.value.json);
        if (op->step >= step)
            continue;
        if (!strstr(json, "null"))
            break;
        made = strncmp(json, UNFILLED, strlen(UNFILLED)) == 0 ? op->step : made;
    }
    return made;
}

static void look_for_sharing(ClueSearch *search, const RunOp *write) {
    const Run *run = search->run;
    const int row = write->write.row;
    RowPlace places[2];
    if (search_places(search, row, write->step, places) < 2)
        return;
    const bool is_one_grid = places[0].grid == places[1].grid;
    int since = 0;
    for (int i = 0; i < 2; i++)
        since = max_int(since,
                        holding_since(search, places[i].grid, row, 1 + is_one_grid, write->step));
    const RunHistories *sets = &run->of_variables;
    const int named = places[0].variable;
    search_spend(search, sets->starts[named + 1] - sets->starts[named]);
    const int line = line_behind(run, is_one_grid ? made_unfilled(run, named, since) : since);
    if (!search_wants(search, CLUE_SHARED_ROWS, line))
        return;
    /* By the names that they had then, since a helper may know both by one. */
    Phrase rows[2];
    for (int i = 0; i < 2; i++) {
        const int then = run_variable_of_grid(run, places[i].grid, since);
        const Phrase name = variable_name(run, then == RUN_NONE ? places[i].variable : then);
        rows[i] = phrase_printf("%s[%d]", name.text, places[i].index);
    }
    const int writer = run->steps.items[write->step].line;
    search_add(search, &(Clue){CLUE_SHARED_ROWS, line, write->step, places[0].grid,
                               (Cell){places[0].index, write->write.col},
                               SENTENCE(C_CHANGES_BOTH, writer, rows[0].text, rows[1].text),
                               SENTENCE(is_one_grid ? C_ONE_ROW_TWICE : C_ROWS_SHARED, line)});
}

/* Only a row that has been in two places, if not at the same time, needs a closer look. */
static bool find_shared_rows(ClueSearch *search) {
    typedef struct {
        int32_t grid, index;
        bool is_placed, has_moved;
    } Whereabouts;
    const Run *run = search->run;
    Whereabouts *rows = calloc((size_t)run->rows.count + 1, sizeof *rows);
    for (int step = 1; rows && step <= run->step_count; step++) {
        const RunOp *end = run_ops(run, step + 1);
        for (const RunOp *op = run_ops(run, step); op < end; op++) {
            for (int i = 0; op->kind == OP_SHAPE && i < op->shape.height; i++) {
                Whereabouts *row = &rows[run->members.items[op->shape.first_member + i]];
                row->has_moved |=
                    row->is_placed && (row->grid != op->shape.grid || row->index != i);
                *row = (Whereabouts){op->shape.grid, i, true, row->has_moved};
            }
            if (op->kind == OP_WRITE && rows[op->write.row].has_moved &&
                search_wants(search, CLUE_SHARED_ROWS, 0))
                look_for_sharing(search, op);
        }
    }
    const bool had_memory = rows;
    free(rows);
    return had_memory;
}

static const RunOp *find_write(const Run *run, int step) {
    for (const RunOp *op = run_ops(run, step); op < run_ops(run, step + 1); op++) {
        if (op->kind == OP_WRITE)
            return op;
    }
    return NULL;
}

static void add_wrap(ClueSearch *search, const RunOp *op, const RunOp *write) {
    const Run *run = search->run;
    const Phrase index = phrase_excerpt(run_text(run, op->wrap.source), LONGEST_INDEX);
    Clue clue = {CLUE_NEGATIVE_INDEX,
                 op->wrap.line,
                 op->step,
                 RUN_NONE,
                 {RUN_NONE, RUN_NONE},
                 SENTENCE(C_INDEX_IS_NEGATIVE, op->wrap.line, index.text, op->wrap.index),
                 SENTENCE(C_INDEX_WRAPS, op->wrap.wrapped)};
    RowPlace places[2];
    if (write && search_places(search, write->write.row, op->step, places) > 0) {
        clue.grid = places[0].grid;
        clue.cell = (Cell){places[0].index, write->write.col};
    }
    search_add(search, &clue);
}

/* A wrap that changes a cell can be seen on the board, so those are looked for first. */
static void find_negative_indices(ClueSearch *search, bool must_write) {
    const Run *run = search->run;
    for (int step = 1; step <= run->step_count; step++) {
        const RunOp *write = find_write(run, step);
        for (const RunOp *op = run_ops(run, step); op < run_ops(run, step + 1); op++) {
            if (op->kind == OP_WRAP && (write || !must_write) && op->wrap.line <= run->line_count &&
                search_wants(search, CLUE_NEGATIVE_INDEX, op->wrap.line))
                add_wrap(search, op, write);
        }
    }
}

bool find_clues(Run *run) {
    ClueSearch search = {run, .work_left = MOST_WORK};
    bool has_memory = find_frames(&search);
    search.work_left = MOST_WORK;
    has_memory = has_memory && find_shared_rows(&search);
    if (has_memory) {
        search.work_left = MOST_WORK;
        find_negative_indices(&search, true);
        find_negative_indices(&search, false);
        finder_of(run)->find(&search);
    }
    free(search.framed_in);
    return has_memory;
}
