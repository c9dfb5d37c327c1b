/* The puzzles cell by cell, as a careful learner would write them. They share no code with the
 * solver: the tests check it against them, and the benchmarks race it against them. */
#pragma once

#include "solver/clocks/state.h"
#include "solver/lock/state.h"

enum { PLAIN_NO_SOLUTION = -1 };

/* The offsets loop. */
bool plain_lock_opens(const Puzzle *puzzle);
/* The least total of every top row's chase. */
int plain_chase(const Grid *board, int64_t *solutions);

/* These apply an answer, straight from the rules. */
bool placement_opens(const Puzzle *puzzle, Placement at);
bool turns_solve(const Grid *board, const ClockGrid *turns);
