/* Chasing every top row of a board, sixteen at a time in vector lanes. */
#pragma once

#include "solver/cpu.h"
#include "solver/progress.h"
#include "solver/puzzle.h"
#include "solver/survey.h"

enum { MAX_CHASE_SIZE = 12 };

/* Fills in the solutions and the bins. False if it was cancelled or ran out of memory. */
bool sweep_top_rows(const Grid *board, Instructions instructions, Progress *progress, Survey *out);
