/* Making a failed case as small as it can be. */
#pragma once

#include "app/check/runner.h"

enum { SHRINKING_SECONDS = 15 };

/* Replaces the trial with the simplest that is found to fail in the same way. False if time ran
 * out first. */
bool shrink(Runner *runner, Trial *failure);
/* By size, and then by how much its grids hold; but a blank board comes last. */
bool is_simpler(const Puzzle *a, const Puzzle *b);
