/* The parts of a Clock Hands scene. */
#pragma once

#include "render/scene/panels.h"
#include "solver/clocks/algebra.h"
#include "solver/clocks/rules.h"

#define WORDING DECLARE_WORDING
#include "render/scene/clocks/words.def"
#undef WORDING

/* What a hotspot can be. */
typedef enum {
    PART_CLOCKS,
    PART_TOP_ROW, /* its turns */
    PART_RUNS     /* a square of runs, each of `value` attempts */
} ClocksPart;

static inline int view_size(const View *view) {
    return view->trace->puzzle.board.size;
}

/* The clocks of view->now, with the marks of its step. */
void draw_clock_board(const View *view, Rect area);

void draw_chase_stage(const View *view, Rect area);
void draw_algebra_stage(const View *view, Rect area);
void draw_chase_map(const View *view, Rect area);
void draw_algebra_map(const View *view, Rect area);
Narration narrate_chase(const View *view);
Narration narrate_algebra(const View *view);
void count_clocks(const View *view, Fact facts[MAX_FACTS]);

/* "0 2 1 0", without the spaces if it is long. */
Phrase row_text(const ClockRow *row, int size);
/* a, b, c…: how often that clock of the top row is turned. */
Phrase unknown_name(int col);
Response respond_in_clocks(const View *view, const Gesture *gesture);
