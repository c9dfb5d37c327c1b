/* The board of clocks, as a grid to read and to save. A cell counts quarter turns past 12. */
#include "solver/clocks/grids.def"
#include "solver/clocks/type.h"

static const GridKind HANDS = {
    .name = "clockHands",
    .values = QUARTERS,
    .blank = 0,
    .words = (const char *const[]){"clock*", "hands", "시계*", "시곗*", "고고학", NULL},
    .legend = W_CLOCK_VALUES,
    .out_of_range = E_HAND_VALUE,
    .what_to_give = W_GIVE_ONE,
};

const GridKind *const CLOCKS_GRIDS[] = {&HANDS, NULL};
