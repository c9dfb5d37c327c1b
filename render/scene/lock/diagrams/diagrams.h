/* The ideas behind Lock and Key, each drawn with the puzzle at hand. */
#pragma once

#include "render/scene/lock/board.h"
#include "render/scene/lock/diagrams/words.def"

extern const Diagram DIAGRAM_MOVES, DIAGRAM_ROTATION, DIAGRAM_RANGE, DIAGRAM_PADDING;

/* How far a beat's motion has come: 0 before that beat, and 1 after it. */
static inline double beat_progress(const View *view, int beat) {
    return view->beat == beat ? ease(view->phase) : view->beat > beat;
}

static inline double label_height(const View *view) {
    return 1.5 * view->text_size;
}

/* Two keys side by side, with the arrow of a quarter turn between them. */
typedef struct {
    Board from, to;
} TurnPair;

/* Draws the first key, the arrow and both keys' numbers. The second key is left to the caller. */
TurnPair draw_turn_pair(const View *view, Rect area, int first_rotation);
/* The key on its way from the first place to the second, with a frame on one of its cells. */
void draw_turning_key(const TurnPair *pair, Cell from, double part);
/* Frames a cell of a key of the pair, and names it underneath. */
void draw_named_cell(const Board *key, Cell cell);
/* The rule of a turn, worked out for one cell. */
Phrase explain_turn(const View *view, Cell from);

/* For a scene that stands at its slip: the whole placement with a title, and what the slip adds to
 * a board. */
void draw_deciding_placement(const View *view, Rect area);
void draw_slip_sight(const Board *board);
