/* The parts of a Clock Hands scene. */
#pragma once

#include "render/picture/styled.h"
#include "render/scene/code/listing.h"
#include "render/scene/panels.h"
#include "render/scene/puzzle_view.h"
#include "solver/clocks/algebra.h"
#include "solver/clocks/rules.h"

#include "render/scene/clocks/words.def"

/* What a hotspot can be. */
typedef enum {
    PART_CLOCKS,
    PART_TOP_ROW, /* its turns */
    PART_RUNS,    /* a square of runs, each of `value` attempts */
    PART_BRANCH   /* of the tree; `value` is its first attempt */
} ClocksPart;

/* Up to this size, the judge's limit, no word is drawn smaller than the view's. */
enum { LARGEST_JUDGED = 8 };

static inline int view_size(const View *view) {
    return view->trace->puzzle.board.size;
}

/* What a hand of that value shows. */
static inline int hour_of(int quarters) {
    return quarters == 0 ? 12 : 3 * quarters;
}

/* The step on show. At the end that is the winning verdict, or with none the board as given. */
void shown_step(const View *view, Snapshot *out);

/* The clocks of view->now, with the marks of its step. */
void draw_clock_board(const View *view, Rect area);

void draw_chase_stage(const View *view, Rect area);
void draw_algebra_stage(const View *view, Rect area);
/* A phone's stage may have no room for the grid of turns, so there it takes half the map's. */
void draw_turns_beside_map(const View *view, Rect *area);
void draw_chase_map(const View *view, Rect area);
void draw_algebra_map(const View *view, Rect area);
Narration narrate_chase(const View *view);
Narration narrate_algebra(const View *view);
/* The steps that both methods have. Each says in its own way why a top row is tried. */
Narration narrate_attempts(const View *view, Phrase (*explain_try)(const View *view));
/* A pill for a step that has its verdict. */
void draw_verdict(const View *view, Rect area, const Snapshot *step);
void draw_clocks_legend(const View *view, Rect area);
void draw_clocks_answer_form(const View *view, Rect area, bool is_filled_in);

/* "[0, 2, 1, 0]", closer together if it is long. */
Phrase row_text(const ClockRow *row, int size);
Phrase cell_text(Cell cell);
/* "once", "twice", "3 times". */
Phrase times_text(const View *view, int times);
/* 4, with a raised exponent. */
Phrase power_text(int exponent);
/* a, b, c…: how often that clock of the top row is turned. */
Phrase unknown_name(int col);
/* "a = 2, b = 2, c = 1". */
Phrase unknowns_text(const ClockRow *top, int size);
/* "1 − 3 = −2, which is 2 mod 4": the right side of the step's row operation. */
Phrase right_side_text(const View *view);

/* What the step's probe found. */
typedef struct {
    int top;     /* the column of the clock that it turned */
    int telling; /* the column that best shows the subtraction: one that goes below 0, if any */
    ClockRow last_row, error, pattern;
} Probe;

Probe probe_of(const View *view);
Phrase probe_sum_text(const View *view, const Probe *probe);

Response respond_in_clocks(const View *view, const Gesture *gesture);

/* Each method as code. */
extern const Listing LISTING_CHASE, LISTING_ALGEBRA;

/* The ideas behind Clock Hands, each drawn with the puzzle at hand. */
extern const Diagram DIAGRAM_PLUS, DIAGRAM_FORCED, DIAGRAM_TREE;

void draw_deciding_turns(const View *view, Rect area);
