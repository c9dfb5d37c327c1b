#include "solver/random.h"

#include <string.h>

#include "solver/clocks/algebra.h"
#include "solver/clocks/rules.h"
#include "solver/lock/rules.h"

static void fill_at_random(Rng *rng, Grid *grid, int size, int values) {
    *grid = (Grid){.size = size};
    for (int i = 0; i < size * size; i++)
        grid->cells[i / size][i % size] = (uint8_t)rng_below(rng, values);
}

/* A solid lock, with a hole under each bump of the key. Returns how many holes that makes. */
static int cut_lock(Rng *rng, Puzzle *puzzle, int size) {
    const int key_size = puzzle->key.size;
    const int overhang = min_int(key_size, size) / 2;
    const int low = min_int(0, size - key_size) - overhang;
    const int high = max_int(0, size - key_size) + overhang;
    const int rotation = rng_below(rng, ROTATIONS);
    const int top = rng_between(rng, low, high);
    const int left = rng_between(rng, low, high);

    puzzle->board = (Grid){0};
    grid_resize(&puzzle->board, size, BUMP);
    int holes = 0;
    for (int i = 0; i < key_size * key_size; i++) {
        const Cell from = {i / key_size, i % key_size};
        const Cell to = key_turn_cell(from, key_size, rotation);
        if (puzzle->key.cells[from.row][from.col] == BUMP &&
            box_holds((Box){0, 0, size - 1, size - 1}, top + to.row, left + to.col)) {
            puzzle->board.cells[top + to.row][left + to.col] = HOLE;
            holes++;
        }
    }
    return holes;
}

static bool lock_opens(const Puzzle *puzzle, bool *opens, Error *error) {
    Trace *trace = trace_open(&METHOD_BITMASK, puzzle);
    const bool known = trace ? trace_complete(trace, NULL, error) : give_up(error, E_NO_MEMORY);
    *opens = known && trace->survey.solution_count > 0;
    trace_close(trace);
    return known;
}

/* A lock that stays shut is a near miss: one cell differs from a lock that opens. */
static bool random_lock(Rng *rng, Recipe recipe, Puzzle *out, Error *error) {
    do
        fill_at_random(rng, &out->key, recipe.key_size, 2);
    while (cut_lock(rng, out, recipe.size) == 0);

    for (int misses = 0; recipe.unsolvable; misses++) {
        const int index = rng_below(rng, recipe.size * recipe.size);
        uint8_t *cell = &out->board.cells[index / recipe.size][index % recipe.size];
        *cell ^= 1;
        bool opens = false;
        if (!lock_opens(out, &opens, error))
            return false;
        if (!opens)
            break;
        *cell ^= 1;
        /* A large key holds every small pattern, so it loses bumps until one is missing. */
        for (int i = 0; i < misses / 2; i++) {
            const int lost = rng_below(rng, recipe.key_size * recipe.key_size);
            out->key.cells[lost / recipe.key_size][lost % recipe.key_size] = HOLE;
        }
        if (recipe.size == 1)
            *cell = BUMP;
    }
    return true;
}

static void scramble_clocks(Rng *rng, int size, Grid *out) {
    ClockGrid hands = {0};
    for (int i = 0; i < size * size; i++)
        clocks_turn(&hands, size, (Cell){i / size, i % size}, rng_below(rng, QUARTERS));
    out->size = size;
    for (int row = 0; row < size; row++)
        memcpy(out->cells[row], hands.rows[row].at, (size_t)size);
}

static bool unsolvable_clocks(Rng *rng, int size, Puzzle *out, Error *error) {
    if (algebra_solutions_at_size(size) == 1) {
        Phrase sizes = {""};
        for (int other = 1; other <= MAX_CLOCKS_SIZE; other++) {
            if (algebra_solutions_at_size(other) > 1)
                phrase_join(&sizes, ", ", phrase_number(other, NUMBERS_PLAIN).text);
        }
        return refuse(error, E_ALWAYS_SOLVABLE, size, sizes.text);
    }
    for (bool solvable = true; solvable;) {
        fill_at_random(rng, &out->board, size, QUARTERS);
        Trace *trace = trace_open(&METHOD_ALGEBRA, out);
        if (!trace)
            return give_up(error, E_NO_MEMORY);
        solvable = algebra_trace(trace)->solutions.count > 0;
        trace_close(trace);
    }
    return true;
}

bool random_puzzle(Rng *rng, Recipe recipe, Puzzle *out, Error *error) {
    *out = (Puzzle){.kind = recipe.kind};
    if (recipe.kind == PUZZLE_LOCK)
        return random_lock(rng, recipe, out, error);
    if (recipe.unsolvable)
        return unsolvable_clocks(rng, recipe.size, out, error);
    scramble_clocks(rng, recipe.size, &out->board);
    return true;
}
