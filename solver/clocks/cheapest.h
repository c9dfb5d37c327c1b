/* Going through millions of solutions for those that beat every earlier one. */
#pragma once

#include "solver/clocks/solution_set.h"
#include "solver/cpu.h"
#include "solver/progress.h"
#include "solver/survey.h"

/* Adds each new best to `out`, with its rank and total. False if it was cancelled or ran out of
 * memory. */
bool list_new_bests(const PackedClocks *board, const SolutionSet *set, Instructions instructions,
                    Progress *progress, Survey *out);
