/* The board of clocks, as a grid to read and to save. A cell counts quarter turns past 12. */
#include "solver/clocks/type.h"

static const GridKind HANDS = {.name = "clockHands", .values = QUARTERS, .blank = 0};

const GridKind *const CLOCKS_GRIDS[] = {&HANDS, NULL};
