/* Random locks, cut from their keys. */
#include "solver/lock/rules.h"
#include "solver/lock/type.h"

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
bool random_lock(Rng *rng, Recipe recipe, Puzzle *out, Error *error) {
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
