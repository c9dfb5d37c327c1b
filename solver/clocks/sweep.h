/* Chasing every top row of a board, sixteen at a time in vector lanes. */
#pragma once

#include "solver/base/cpu.h"
#include "solver/base/slices.h"
#include "solver/puzzle/puzzle.h"
#include "solver/trace/survey.h"

enum { MAX_CHASE_SIZE = 12 };

/* Sets out the work that fills in the solutions and the bins. False without memory. */
bool sweep_top_rows(const Grid *board, Instructions instructions, Survey *out, Slices *work);
