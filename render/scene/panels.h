/* The parts that every method's scene is built from. */
#pragma once

#include "render/scene/puzzle_view.h"

enum { PANEL_GAP = 12, PANEL_PADDING = 20, PANEL_RADIUS = 12 };

/* Returns the room inside. */
Rect draw_panel(const View *view, Rect area);
/* Takes a line off the top of the area. */
void draw_heading(const View *view, Rect *area, const char *text);

/* The panel, any note on the scene, and the method's stage. */
void draw_stage_panel(const View *view, Rect area);
Narration view_narration(const View *view);
void draw_narration(const View *view, Rect area, double text_size);

/* Side by side in a wide area, and one above the other in a tall one. */
void draw_facts(const View *view, Rect area, const Fact *facts, int count);
/* A word on a round patch of ink, after a symbol unless that is SYMBOL_COUNT. */
void draw_pill(const View *view, Rect area, Symbol symbol, const char *text, Color ink);
/* A symbol on a disc of ink. */
void draw_badge(const View *view, Point centre, double radius, Symbol symbol, Color ink);
/* The numbers of a board's rows and columns, as many as there is room for. */
void draw_indices(const View *view, Lattice board, int size, double distance);
/* A digit in the middle of a cell, if it is large enough to read. */
void draw_digit(const View *view, Point centre, int digit, Pen style);
