/* The parts that every method's scene is built from. */
#pragma once

#include "render/scene/puzzle_view.h"
#include "render/scene/view.h"

enum { PANEL_GAP = 12, PANEL_PADDING = 20, PANEL_RADIUS = 12 };

/* The room that each of these would like, at the view's size of text. */
static inline double heading_height(const View *view) {
    return 2 * view->text_size; /* with the gap under it */
}

static inline double fact_height(const View *view) {
    return 3.4 * view->text_size;
}

/* A scene's counters under a board: side by side, or in a narrow width a line for each. */
static inline double facts_height(const View *view, double width) {
    return width > 34 * view->text_size ? fact_height(view) : MAX_FACTS * 1.5 * view->text_size;
}

static inline double pill_height(const View *view) {
    return 2 * view->text_size;
}

static inline double panel_padding(Rect area) {
    return fmin(PANEL_PADDING, area.w / 30);
}

/* A limit on a board's size, which holds when text is made smaller and the units shrink with it. */
static inline double unshrunk(const View *view, double size) {
    return size / fmin(1, look_text_scale(&view->scene->look));
}

/* Returns the room inside. */
Rect draw_panel(const View *view, Rect area);
/* Takes a line off the top of the area. */
void draw_heading(const View *view, Rect *area, const char *text);
/* The same, quietly and in the middle, over a small picture. */
void draw_picture_title(const View *view, Rect *area, const char *text);

/* The window's note that the board has left the search. Its height is 0 if there is none. */
double note_height(const View *view);
void draw_note(const View *view, Rect line);
/* The panel, and the stage of the question, the diagram or the method. But for a phone, the note
 * too. */
void draw_stage_panel(const View *view, Rect area);
/* What that stage says, whatever the script. */
Narration view_narration(const View *view);

/* Side by side in a wide area, one above the other in a tall one, and else a line for each. */
void draw_facts(const View *view, Rect area, const Fact *facts, int count);
/* A word on a round patch of ink, after a symbol unless that is SYMBOL_COUNT. */
void draw_pill(const View *view, Rect area, Symbol symbol, const char *text, Color ink);
double pill_width(const View *view, double height, Symbol symbol, const char *text);
/* A symbol on a disc of ink. */
void draw_badge(const View *view, Point centre, double radius, Symbol symbol, Color ink);
/* The numbers of a board's rows or columns, in a strip along it. */
void draw_ruler(const View *view, Rect ruler, int size, int stride, bool is_for_rows, Color ink);
/* Both, to its left and above it, with their middles at `distance` from it. */
void draw_indices(const View *view, Lattice board, int size, double distance);
/* 1 if each number is drawn, as up to 20×20; beyond that 2 if there is room for every other… */
int index_stride(double cell, int size);
/* A digit in the middle of a cell, if it is large enough to read. */
void draw_digit(const View *view, Point centre, int digit, Pen style);
enum { SMALLEST_NUMBERED_TILE = 12 }; /* in pixels */

/* A number on a tile that fills most of its cell, if it is large enough to read. */
void draw_number_tile(const View *view, Rect cell, int32_t number, Color ground, Color ink);

/* Rows that are more than their room holds. In the viewer the user can scroll them. */
enum { SCROLL_BAR_ROOM = 9 }; /* to the right of the rows */

typedef struct {
    ScrollerName name;
    Rect area;
    double pitch;
    int hidden; /* how many rows have no room */
} Scroller;

/* The first row on show: `automatic` until the user has scrolled. */
int scroller_first_row(const View *view, Scroller scroller, int automatic);
/* Draws the bar, and returns that row. */
int draw_scroller(const View *view, Scroller scroller, int shown, int automatic);
/* For words that are taller than the area. Clips to it, and returns where to draw them whole. */
Rect begin_scrolling_words(const View *view, Rect area, double height, double text_size);
