/* Telling which puzzle a solution is for. */
#pragma once

#include "app/check/reply.h"

/* By how many grids its function takes, or failing that by their names in its text. `loaded` is its
 * harness's first word, and `chosen` is the user's word or NULL. NULL on an error. */
const PuzzleType *tell_puzzle(const Program *program, const Reply *loaded, const PuzzleType *chosen,
                              Error *error);
/* Every puzzle's name, for a message. */
Phrase puzzle_names(void);
