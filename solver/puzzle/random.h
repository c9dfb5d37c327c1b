/* Random puzzles, with a solution or without. A seed gives the same ones on every system. */
#pragma once

#include "solver/base/error.h"
#include "solver/base/rng.h"
#include "solver/puzzle/puzzle.h"

typedef struct {
    const PuzzleType *type;
    int size, key_size; /* within the puzzle's limits */
    bool unsolvable;
} Recipe;

/* Refuses an unsolvable puzzle at a size that has none. */
bool random_puzzle(Rng *rng, Recipe recipe, Puzzle *out, Error *error);
/* Each cell gets a number below `values`. */
void fill_at_random(Rng *rng, Grid *grid, int size, int values);
