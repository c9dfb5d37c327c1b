#include "solver/puzzle/random.h"

#include "solver/puzzle/type.h"

void fill_at_random(Rng *rng, Grid *grid, int size, int values) {
    *grid = (Grid){.size = size};
    for (int i = 0; i < size * size; i++)
        grid->cells[i / size][i % size] = (uint8_t)rng_below(rng, values);
}

bool random_puzzle(Rng *rng, Recipe recipe, Puzzle *out, Error *error) {
    *out = (Puzzle){.type = recipe.type};
    return recipe.type->make_random(rng, recipe, out, error);
}
