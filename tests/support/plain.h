/* The puzzles cell by cell, as a careful learner would write them. They share no code with the
 * solver: the tests check it against them, and the benchmarks race it against them. */
#pragma once

#include "solver/clocks/state.h"
#include "solver/lock/state.h"

enum { PLAIN_NO_SOLUTION = -1 };

/* The offsets loop: the key is turned once, and an attempt ends at its first wrong cell. */
bool plain_lock_opens(const Puzzle *puzzle);
/* The least total of every top row's chase, on an array with a border. */
int plain_chase(const Grid *board, int64_t *solutions);

/* The rest go straight from the rules, and are not meant to be fast. */
typedef struct {
    ClockGrid hands, turns;
    int total;
    int wrong; /* clocks of the last row */
} PlainAttempt;

PlainAttempt plain_attempt(const Grid *board, const ClockRow *top_row);
/* The key's cell that lies on this cell of the lock; −1 if none does. */
int key_over(const Puzzle *puzzle, Placement at, int row, int col);
bool placement_opens(const Puzzle *puzzle, Placement at);
bool turns_solve(const Grid *board, const ClockGrid *turns);
