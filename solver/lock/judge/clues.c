/* What can be noticed in the run of a solution of Lock and Key. */
#include <string.h>

#include "solver/lock/judge/clues.def"
#include "solver/lock/rules.h"
#include "solver/lock/type.h"
#include "solver/run/search.h"

enum { ALL_TURNS = (1 << ROTATIONS) - 1, MOST_IN_A_CELL = 2 * BUMP };

/* Whether the grid is `original` after that many quarter turns, flipped left to right or not. */
static bool is_image(const Run *run, RunGrid grid, const Grid *original, int rotation,
                     bool is_flipped) {
    const int size = original->size;
    if (grid.height != size || grid.width != size)
        return false;
    for (int i = 0; i < size * size; i++) {
        const Cell to = key_turn_cell((Cell){i / size, i % size}, size, rotation);
        if (run_cell(run, grid, to.row, is_flipped ? size - 1 - to.col : to.col) !=
            original->cells[i / size][i % size])
            return false;
    }
    return true;
}

/* Bit r says that it is the image after r quarter turns. */
static int images_of(const Run *run, RunGrid grid, const Grid *original, bool is_flipped) {
    int images = 0;
    for (int rotation = 0; rotation < ROTATIONS; rotation++)
        images |= is_image(run, grid, original, rotation, is_flipped) << rotation;
    return images;
}

static int turns_of_key(const Run *run, RunGrid grid) {
    return images_of(run, grid, &run->saved.puzzle.key, false);
}

/* NULL unless it is the key, seen in some mirror. */
static const Wording *reflection_name(const Run *run, RunGrid grid) {
    enum { TRANSPOSE = 1 << 1 }; /* a quarter turn, and then a flip */
    const int images = images_of(run, grid, &run->saved.puzzle.key, true);
    return !images ? NULL : images == TRANSPOSE ? C_KEY_TRANSPOSED : C_KEY_MIRRORED;
}

static Likeness likeness(const Run *run, RunGrid grid) {
    const Puzzle *puzzle = &run->saved.puzzle;
    const int turns = turns_of_key(run, grid);
    /* A lock may look just like the key, but each argument is what it was given as. */
    if (grid_is(run, grid, &puzzle->board) && (!turns || grid.id == 1))
        return (Likeness){.name = C_THE_LOCK};
    if (turns) {
        const int rotation = __builtin_ctz((unsigned)turns);
        return (Likeness){rotation ? C_KEY_TURNED : C_THE_KEY, rotation * DEGREES_PER_TURN,
                          .is_key = true};
    }
    const Wording *reflection = reflection_name(run, grid);
    return (Likeness){reflection, .is_odd = reflection};
}

static bool hides_clues(const Puzzle *puzzle) {
    const Grid *key = &puzzle->key;
    for (int rotation = 0; rotation < ROTATIONS; rotation++) {
        bool is_same = true;
        for (int i = 0; is_same && i < key->size * key->size; i++) {
            const Cell from = {i / key->size, i % key->size};
            const Cell to = key_turn_cell(from, key->size, rotation);
            is_same = key->cells[from.row][from.col] == key->cells[to.col][to.row];
        }
        if (is_same)
            return true;
    }
    return false;
}

/* A grid that stands where the key should, and is none of its turns. */
typedef struct {
    int grid, step;
    int variable;     /* that holds it, or RUN_NONE */
    bool is_mirrored; /* if not, it may be a key that was moved or trimmed on purpose */
} Oddity;

typedef struct {
    ClueSearch *search;
    const Run *run;
    const char *key_name;
    int held, held_by; /* the grid that was last given the key's name, and that variable */
    int turns_seen;
    Oddity pending;         /* until it has lasted; its step is 0 if there is none */
    Oddity mirrored, other; /* the first of each that did last */
} KeyWatch;

/* A list of the bumps, the lock, or a board for the key to slide over. */
static bool is_something_else(const Run *run, RunGrid grid) {
    const Puzzle *puzzle = &run->saved.puzzle;
    if ((grid.width == 2 && puzzle->key.size != 2) ||
        min_int(grid.height, grid.width) > max_int(puzzle->key.size, puzzle->board.size) + 1 ||
        images_of(run, grid, &puzzle->board, false))
        return true;
    for (int i = 0; i < grid.height * grid.width; i++) {
        const int32_t cell = run_cell(run, grid, i / grid.width, i % grid.width);
        if (cell != HOLE && cell != BUMP)
            return true;
    }
    return false;
}

/* A key is often turned in two goes, or filled in after it is named. So an oddity counts only if it
 * stays for longer than it takes to go over the key once. */
static void settle(KeyWatch *watch, int step) {
    const int size = watch->run->saved.puzzle.key.size;
    Oddity *pending = &watch->pending;
    if (pending->step && step - pending->step > 3 * size * (size + 1) + 4) {
        Oddity *kept = pending->is_mirrored ? &watch->mirrored : &watch->other;
        *kept = kept->step ? *kept : *pending;
        pending->step = 0;
    }
}

static int maker_of(const Run *run, int grid, int step) {
    return line_behind(run, run_last_change(run, run_grid(run, grid, step)));
}

static void examine(KeyWatch *watch, int id, int step, int variable, bool may_be_moved) {
    const Run *run = watch->run;
    const RunGrid grid = run_grid(run, id, step);
    Oddity *pending = &watch->pending;
    if (!search_spend(watch->search, grid.height * grid.width))
        return;
    const int turns = turns_of_key(run, grid);
    watch->turns_seen |= turns;
    if (pending->step && pending->grid == id && run_last_change(run, grid) > pending->step)
        pending->step = 0;
    /* Two mirrors make a turn, but the same mirror twice makes nothing. */
    if (pending->step && turns && run_last_change(run, grid) > pending->step &&
        maker_of(run, id, step) != maker_of(run, pending->grid, pending->step))
        pending->step = 0;
    if (turns || pending->step)
        return;
    const bool is_mirrored = reflection_name(run, grid);
    if (!(may_be_moved && !is_mirrored) && !is_something_else(run, grid))
        *pending = (Oddity){id, step, variable, is_mirrored};
}

/* Whether a call's only grid is the key. With two numbers as well, it may be moving it. */
static bool takes_only_key(const Run *run, const RunCall *call, bool *may_be_moved) {
    int grid = RUN_NONE;
    int numbers = 0;
    for (int i = call->first_variable;
         i != RUN_NONE && run->variables.items[i].since == call->first_step;
         i = run->variables.items[i].next) {
        const int held = run_value(run, i, call->first_step).grid;
        if (held != RUN_NONE && grid != RUN_NONE)
            return false;
        grid = held == RUN_NONE ? grid : held;
        numbers += held == RUN_NONE;
    }
    *may_be_moved = numbers >= 2;
    return grid != RUN_NONE && turns_of_key(run, run_grid(run, grid, call->first_step));
}

static void follow_key(KeyWatch *watch, const RunOp *op) {
    const Run *run = watch->run;
    bool may_be_moved = false;
    if (op->kind == OP_SET && op->set.value.grid != RUN_NONE) {
        const int variable = op->set.variable;
        const char *name = run_text(run, run->variables.items[variable].name);
        watch->key_name = watch->key_name ? watch->key_name : name;
        /* A global of that name may be the file's own test, until the solution sets it. */
        if (strcmp(name, watch->key_name) != 0 ||
            (run->variables.items[variable].call == 0 && run_ops(run, op->step)->kind == OP_CALL))
            return;
        watch->held = op->set.value.grid;
        watch->held_by = variable;
        examine(watch, watch->held, op->step, variable, false);
    } else if (op->kind == OP_RETURN && op->returned.grid != RUN_NONE) {
        const int grid = op->returned.grid;
        const int size = run->saved.puzzle.key.size;
        if (!search_spend(watch->search, run_call_at(run, op->step)->depth + size * size))
            return;
        if (takes_only_key(run, run_call_at(run, op->step), &may_be_moved))
            examine(watch, grid, op->step, run_variable_of_grid(run, grid, op->step), may_be_moved);
        else
            watch->turns_seen |= turns_of_key(run, run_grid(run, grid, op->step));
    } else if (watch->held != RUN_NONE &&
               (op->kind == OP_SHAPE ? op->shape.grid == watch->held
                                     : op->kind == OP_WRITE &&
                                           run_grid_find_row(run_grid(run, watch->held, op->step),
                                                             op->write.row) != RUN_NONE)) {
        examine(watch, watch->held, op->step, watch->held_by, false);
    }
}

static void add_oddity(ClueSearch *search, Oddity odd) {
    enum { LONGEST_FUNCTION = 24 };
    const Run *run = search->run;
    const RunGrid grid = run_grid(run, odd.grid, odd.step);
    const int size = run->saved.puzzle.key.size;
    const char *function = run_text(run, run_call_at(run, odd.step)->function);
    const Phrase name =
        odd.variable != RUN_NONE
            ? variable_name(run, odd.variable)
            : phrase_printf("%s(…)", phrase_excerpt(function, LONGEST_FUNCTION).text);
    const int line = maker_of(run, odd.grid, odd.step);
    Clue clue = {CLUE_NOT_A_TURN,
                 line,
                 odd.step,
                 odd.grid,
                 {RUN_NONE, RUN_NONE},
                 SENTENCE(C_IS_NO_TURN, name.text),
                 SENTENCE(C_BUMPS_DIFFER, line)};
    if (odd.is_mirrored) {
        clue.headline = SENTENCE(C_IS_REFLECTION, name.text, reflection_name(run, grid));
        clue.detail = SENTENCE(C_NO_TURN_GIVES_IT, line);
    } else if (grid.height != size || grid.width != size) {
        clue.detail = SENTENCE(C_SIZE_DIFFERS, line, grid.height, grid.width, size);
    }
    search_add(search, &clue);
}

static void find_odd_key(ClueSearch *search) {
    const Run *run = search->run;
    KeyWatch watch = {search, run, .held = RUN_NONE};
    for (const RunOp *op = run_ops(run, 1);
         op < run_ops(run, run->step_count + 1) && !watch.mirrored.step && search->work_left > 0;
         op++) {
        settle(&watch, op->step);
        follow_key(&watch, op);
    }
    settle(&watch, run->ending.kind == END_RETURNED ? INT32_MAX : run->step_count);
    /* A program that makes all four turns can turn a key, so its other grids are meant. */
    if (watch.other.step && watch.turns_seen != ALL_TURNS &&
        (!watch.mirrored.step || watch.other.step < watch.mirrored.step))
        add_oddity(search, watch.other);
    else if (watch.mirrored.step)
        add_oddity(search, watch.mirrored);
}

/* Only a bump's worth at a time counts: a program may well mark a cell with a number of its own. */
static void find_left_over(ClueSearch *search) {
    const Run *run = search->run;
    bool has_added = false;
    for (const RunOp *op = run_ops(run, 1); op < run_ops(run, run->step_count + 1); op++) {
        Cell cell;
        if (op->kind != OP_WRITE || !search_board_cell(search, op, &cell))
            continue;
        const int64_t now = op->write.value;
        const int64_t before = run_row_cell(run, op->write.row, op->write.col, op->step - 1);
        const bool is_over = before == MOST_IN_A_CELL && now == before + BUMP;
        const bool is_under = before == HOLE && now == -BUMP && has_added;
        has_added |= now == before + BUMP;
        RowPlace places[2];
        if ((!is_over && !is_under) || !search_places(search, op->write.row, op->step, places))
            continue;
        const int line = run->steps.items[op->step].line;
        cell = (Cell){places[0].index, op->write.col};
        search_add(search,
                   &(Clue){CLUE_LEFT_OVER, line, op->step, places[0].grid, cell,
                           SENTENCE(C_MAKES_CELL, line, variable_name(run, places[0].variable).text,
                                    cell.row, cell.col, now),
                           SENTENCE(is_over ? C_ATTEMPT_LEFT_ON : C_TOO_MUCH_TAKEN)});
        return;
    }
}

static void find(ClueSearch *search) {
    find_left_over(search);
    find_odd_key(search);
}

const ClueFinder LOCK_CLUES = {likeness, find, hides_clues};
