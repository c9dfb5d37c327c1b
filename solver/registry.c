#include "solver/clocks/type.h"
#include "solver/lock/type.h"

const PuzzleType *const PUZZLE_TYPES[PUZZLE_TYPE_COUNT] = {&PUZZLE_LOCK, &PUZZLE_CLOCKS};
