/* What can be noticed in the run of a solution of Clock Hands. */
#include "solver/clocks/judge/clues.def"
#include "solver/clocks/rules.h"
#include "solver/clocks/type.h"
#include "solver/run/search.h"

/* On a small board one such attempt can be chance, in the middle of an undoing. */
enum { TELLING_ATTEMPTS = 3 };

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

/* The board that is being turned. An attempt that begins from the last one's goes from a chased
 * board, by turns of the top row, to another chased board, and never by way of the given one. */
typedef struct {
    int grid;
    Grid hands, chased;
    bool was_chased, has_turned_top;
    const RunOp *first_write;   /* since it was chased */
    const RunOp *first_telling; /* the first write of the first such attempt in a row */
    int attempts;               /* how many in a row */
} BoardWatch;

static void begin_watching(const Run *run, BoardWatch *watch, int id, int step) {
    const RunGrid grid = run_grid(run, id, step);
    const Cell origin = run->frames[id].origin;
    const int size = watch->hands.size = run->saved.puzzle.board.size;
    watch->grid = id;
    watch->was_chased = false;
    watch->attempts = 0;
    for (int i = 0; i < size * size; i++) {
        const Cell at = {origin.row + i / size, origin.col + i % size};
        const bool is_there = at.row < grid.height && at.col < grid.width;
        watch->hands.cells[i / size][i % size] =
            is_there ? run_cell(run, grid, at.row, at.col) & (QUARTERS - 1) : 0;
    }
}

static void follow_write(const Run *run, BoardWatch *watch, const RunOp *write, Cell cell) {
    watch->hands.cells[cell.row][cell.col] = write->write.value & (QUARTERS - 1);
    watch->first_write = watch->first_write ? watch->first_write : write;
    if (is_top_row_away(&run->saved.puzzle.board, &watch->hands)) {
        watch->was_chased = false;
        watch->attempts = 0;
    } else if (is_chased(&watch->hands)) {
        if (watch->was_chased && watch->has_turned_top && watch->attempts++ == 0)
            watch->first_telling = watch->first_write;
        watch->chased = watch->hands;
        watch->was_chased = true;
        watch->has_turned_top = false;
        watch->first_write = NULL;
    } else if (watch->was_chased && is_top_row_away(&watch->chased, &watch->hands)) {
        watch->has_turned_top = true;
    }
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
        if (!search_spend(search, size * size))
            return;
        if (search->framed_in[op->write.row] != watch.grid)
            begin_watching(run, &watch, search->framed_in[op->write.row], op->step - 1);
        follow_write(run, &watch, op, cell);
        if (watch.attempts == TELLING_ATTEMPTS) {
            add_left_over(search, watch.first_telling);
            return;
        }
    }
}

const ClueFinder CLOCKS_CLUES = {likeness, find, .hides_clues = NULL};
