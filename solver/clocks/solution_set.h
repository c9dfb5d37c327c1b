/* Every top row that solves a board, in counting order, without listing them. */
#pragma once

#include "solver/base/cpu.h"
#include "solver/base/slices.h"
#include "solver/clocks/elimination.h"
#include "solver/trace/survey.h"

/* A change to the top row that leaves the last row alone. It is 0 left of `column`. */
typedef struct {
    Quarters change;
    int column;
    int bits; /* 2 if it holds 1 there, and so gives four choices; 1 if it holds 2 */
} Freedom;

typedef struct {
    int64_t count;
    Quarters any;
    int freedom_count;
    Freedom freedoms[MAX_CLOCKS_SIZE]; /* by column */
} SolutionSet;

void solution_set_make(const Elimination *elimination, SolutionSet *out);
/* `rank` runs from 0 to count − 1. */
Quarters solution_set_at(const SolutionSet *set, int64_t rank);
/* The rank of a top row, or −1 if it solves nothing. */
int64_t solution_set_rank(const SolutionSet *set, Quarters top_row);

/* Going through millions of solutions for those that beat every earlier one.
 * Sets out the work that adds each new best to `out`, with its rank and total. The
 * board and the set must outlive it. False without memory. */
bool list_new_bests(const PackedClocks *board, const SolutionSet *set, Instructions instructions,
                    Survey *out, Slices *work);
