/* Random boards of clocks, scrambled from a solved one. */
#include <string.h>

#include "solver/clocks/algebra.h"
#include "solver/clocks/rules.h"
#include "solver/clocks/type.h"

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

bool random_clocks(Rng *rng, Recipe recipe, Puzzle *out, Error *error) {
    if (recipe.unsolvable)
        return unsolvable_clocks(rng, recipe.size, out, error);
    scramble_clocks(rng, recipe.size, &out->board);
    return true;
}
