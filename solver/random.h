/* Random puzzles, with a solution or without. A seed gives the same ones on every system. */
#pragma once

#include "solver/error.h"
#include "solver/puzzle.h"
#include "solver/rng.h"

typedef struct {
    PuzzleKind kind;
    int size, key_size; /* within the puzzle's limits */
    bool unsolvable;
} Recipe;

/* Refuses an unsolvable puzzle at a size that has none. */
bool random_puzzle(Rng *rng, Recipe recipe, Puzzle *out, Error *error);
