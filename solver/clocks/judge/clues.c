/* What can be noticed in the run of a solution of Clock Hands. */
#include "solver/clocks/judge/clues.def"
#include "solver/clocks/rules.h"
#include "solver/clocks/type.h"
#include "solver/run/search.h"

static Likeness likeness(const Run *run, RunGrid grid) {
    return (Likeness){.name = grid_is(run, grid, &run->saved.puzzle.board) ? C_AS_GIVEN : NULL};
}

/* Whether turns of the top row, and no others, lead from one board to the other. */
static bool is_top_row_away(const Grid *from, const Grid *to) {
    const int size = from->size;
    int turns[MAX_GRID_SIZE + 2] = {0}; /* with a spare at each end */
    for (int col = 0; col < size; col++)
        turns[col + 1] = to->cells[1][col] - from->cells[1][col];
    for (int i = 0; i < size * size; i++) {
        const int row = i / size;
        const int col = i % size;
        const int moved = row == 0 ? turns[col] + turns[col + 1] + turns[col + 2] : 0;
        if (row != 1 && (from->cells[row][col] + moved - to->cells[row][col]) % QUARTERS != 0)
            return false;
    }
    return true;
}

/* As a chase leaves it: only the last row has a hand off 12. */
static bool is_chased(const Grid *hands) {
    for (int i = 0; i < hands->size * (hands->size - 1); i++) {
        if (hands->cells[i / hands->size][i % hands->size])
            return false;
    }
    return true;
}

/* Whether the boards differ in one clock and its neighbours, and nowhere else. */
static bool is_one_turn_away(const Grid *from, const Grid *to) {
    const int size = from->size;
    for (int middle = 0; middle < size * size; middle++) {
        bool fits =
            from->cells[middle / size][middle % size] != to->cells[middle / size][middle % size];
        for (int i = 0; fits && i < size * size; i++) {
            const int distance = abs(i / size - middle / size) + abs(i % size - middle % size);
            fits = (from->cells[i / size][i % size] != to->cells[i / size][i % size]) ==
                   (distance <= 1);
        }
        if (fits)
            return true;
    }
    return false;
}

/* The board that is being turned. A used attempt goes from a chased board, by turns of the top row,
 * to another chased board. A fresh one begins from the given board, but for its top row's turns. */
typedef struct {
    int grid;
    Grid hands;
    Grid turned; /* after the last whole turn */
    Grid chased; /* after the last chase; empty if a fresh attempt has begun since */
    bool is_fresh, has_turned_top;
    int line;                 /* of the last write */
    const RunOp *first_write; /* since it was chased */
    const RunOp *first_used;  /* the first write of the first used attempt */
    int used_count, fresh_count;
} BoardWatch;

/* On a small board, either kind of attempt also comes about by chance. */
static bool is_never_put_back(const BoardWatch *watch) {
    enum { FEWEST = 3 };
    return watch->used_count >= FEWEST && watch->used_count > watch->fresh_count;
}

static void begin_watching(const Run *run, BoardWatch *watch, int id, int step) {
    const RunGrid grid = run_grid(run, id, step);
    const Cell origin = run->frames[id].origin;
    const int size = run->saved.puzzle.board.size;
    *watch = (BoardWatch){id, .hands.size = size, .is_fresh = true};
    for (int i = 0; i < size * size; i++) {
        const Cell at = {origin.row + i / size, origin.col + i % size};
        if (at.row < grid.height && at.col < grid.width)
            watch->hands.cells[i / size][i % size] = mod4(run_cell(run, grid, at.row, at.col));
    }
    watch->turned = watch->hands;
}

static bool notice_fresh(const Run *run, BoardWatch *watch) {
    if (!is_top_row_away(&run->saved.puzzle.board, &watch->hands))
        return false;
    watch->fresh_count += !watch->is_fresh;
    watch->is_fresh = true;
    watch->chased.size = 0;
    watch->turned = watch->hands;
    return true;
}

static void follow_turn(const Run *run, BoardWatch *watch) {
    if (notice_fresh(run, watch))
        return;
    watch->is_fresh = false;
    watch->turned = watch->hands;
    if (is_chased(&watch->hands)) {
        if (watch->chased.size && watch->has_turned_top && watch->used_count++ == 0)
            watch->first_used = watch->first_write;
        watch->chased = watch->hands;
        watch->has_turned_top = false;
        watch->first_write = NULL;
    } else if (watch->chased.size && is_top_row_away(&watch->chased, &watch->hands)) {
        watch->has_turned_top = true;
    }
}

static void follow_write(const Run *run, BoardWatch *watch, const RunOp *write, Cell cell) {
    const int line = run->steps.items[write->step].line;
    if (line != watch->line) /* the last line may have copied the board back */
        notice_fresh(run, watch);
    watch->line = line;
    watch->hands.cells[cell.row][cell.col] = mod4(write->write.value);
    watch->first_write = watch->first_write ? watch->first_write : write;
    if (is_one_turn_away(&watch->turned, &watch->hands))
        follow_turn(run, watch);
}

static void add_left_over(ClueSearch *search, const RunOp *write) {
    const Run *run = search->run;
    RowPlace places[2];
    if (!search_places(search, write->write.row, write->step, places))
        return;
    const int line = run->steps.items[write->step].line;
    search_add(search,
               &(Clue){CLUE_LEFT_OVER, line, write->step, places[0].grid,
                       (Cell){places[0].index, write->write.col},
                       SENTENCE(C_BEGINS_ON_USED_BOARD, line),
                       SENTENCE(C_NOT_PUT_BACK, variable_name(run, places[0].variable).text)});
}

static void find(ClueSearch *search) {
    enum { COST_OF_COPYING = 200 }; /* a Grid, in cells looked at */
    const Run *run = search->run;
    const int size = run->saved.puzzle.board.size;
    BoardWatch watch = {.grid = RUN_NONE};
    for (const RunOp *op = run_ops(run, 1); size > 1 && op < run_ops(run, run->step_count + 1);
         op++) {
        Cell cell;
        if (op->kind == OP_SHAPE && op->shape.grid == watch.grid)
            watch.grid = RUN_NONE;
        if (op->kind != OP_WRITE || !search_board_cell(search, op, &cell))
            continue;
        const int grid = search->framed_in[op->write.row];
        if (!search_spend(search, COST_OF_COPYING + size * size) ||
            (grid != watch.grid && is_never_put_back(&watch)))
            break;
        if (grid != watch.grid)
            begin_watching(run, &watch, grid, op->step - 1);
        follow_write(run, &watch, op, cell);
    }
    if (is_never_put_back(&watch))
        add_left_over(search, watch.first_used);
}

const ClueFinder CLOCKS_CLUES = {likeness, find, .hides_clues = NULL};
