/* A square of clocks or of numbers, and the marks that a stage, a diagram or a question puts on
 * it. Bands go behind the clocks, and the other marks over them. */
#pragma once

#include "render/scene/clocks/parts.h"

typedef struct {
    const View *view;
    Lattice lattice;
    int size;
} Board;

/* The hands, `part` of the way from one state to the next. */
typedef struct {
    const ClockGrid *from, *to;
    double part;
    const Box *trails;       /* the clocks that show where their hands were; or NULL */
    const ClockGrid *midway; /* where an earlier motion has brought them already; or NULL */
} Motion;

/* The largest that fits, with room for its numbers. */
Board board_in(const View *view, Rect area);
Rect board_rect(const Board *board);
Rect board_cell(const Board *board, Cell cell);

static inline Box whole_board(const Board *board) {
    return (Box){0, 0, board->size - 1, board->size - 1};
}

/* The clocks, with the numbers of their rows and columns. */
void draw_clocks(const Board *board, Motion motion);
/* Their values, if the look has digits. These come last, so that no ring crosses one. */
void draw_values(const Board *board, Motion motion);
void draw_axes(const Board *board);

/* Behind the clocks that a turn of `centre` moves. */
void draw_plus_band(const Board *board, Cell centre, Color ink);
void draw_row_band(const Board *board, int row, Color ink);
void draw_clock_ring(const Board *board, Cell cell, Color ink);
/* A word on a clock's shoulder. False if the clocks are too small for one. */
bool draw_clock_tag(const Board *board, Cell cell, const char *text, Color ink);
/* A symbol at a clock's foot, which grows as `part` goes to 1. */
void draw_clock_badge(const Board *board, Cell cell, Symbol symbol, Color ink, double part);
/* Marks the clock above `turned`, which forces its turn. */
void draw_force(const Board *board, Cell turned);
/* A cross on each clock of the last row that is not at 12. */
void draw_stuck_clocks(const Board *board, const ClockGrid *hands, double part);

typedef enum { TILE_BLANK, TILE_FORCED, TILE_CHOSEN, TILE_FORCED_NOW, TILE_CHOSEN_NOW } TileKind;
enum { NO_DIGIT = -1 };

/* A cell of a square of numbers. */
void draw_tile(const View *view, Rect cell, TileKind kind, int digit);
/* Takes a line off the top of the area. */
void draw_title(const View *view, Rect *area, const char *text);
