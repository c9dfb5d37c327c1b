/* Going through millions of solutions for those that beat every earlier one. */
#pragma once

#include "solver/base/cpu.h"
#include "solver/base/slices.h"
#include "solver/clocks/solution_set.h"
#include "solver/trace/survey.h"

/* Sets out the work that adds each new best to `out`, with its rank and total. The
 * board and the set must outlive it. False without memory. */
bool list_new_bests(const PackedClocks *board, const SolutionSet *set, Instructions instructions,
                    Survey *out, Slices *work);
