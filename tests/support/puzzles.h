/* Puzzles and traces for tests. Each of these fails the test if it cannot deliver. */
#pragma once

#include "solver/puzzle/examples.h"
#include "solver/trace/trace.h"
#include "tests/support/check.h"

Puzzle puzzle_named(const char *example);
Puzzle puzzle_from(const char *text);
Puzzle puzzle_of_size(Rng *rng, const PuzzleType *type, int size, int key_size);
/* Small, and of every sort: cut from the key or not, with a solution or without. */
Puzzle any_puzzle(Rng *rng, const PuzzleType *type, int max_size);

int count_methods(void);

/* With its Survey. */
Trace *searched(const Method *method, const Puzzle *puzzle);
/* The verdict of the attempt that gives the answer. False if nothing opens or solves. */
bool answer_snapshot(const Trace *trace, Snapshot *out);

/* A file of tests/runs, by its name with no ending. The caller releases it. */
const Run *run_named(const char *name);
const Run *run_from(const char *text);
