/* All that the scenes say of a puzzle outside its own folder. The order is PUZZLE_TYPES'. */
#include "render/scene/puzzle_view.h"

extern const PuzzleView LOCK_VIEW, CLOCKS_VIEW;

const PuzzleView *const PUZZLE_VIEWS[PUZZLE_TYPE_COUNT] = {&LOCK_VIEW, &CLOCKS_VIEW};
