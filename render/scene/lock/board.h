/* A lock and a key on a lattice: what the search, the diagrams and the questions all draw. */
#pragma once

#include "render/picture/styled.h"
#include "render/scene/lock/words.def"
#include "render/scene/panels.h"
#include "solver/lock/plan.h"

/* What a hotspot can be. */
typedef enum {
    PART_KEY,        /* over the lock */
    PART_TURNED_KEY, /* one of the four; `value` is its rotation */
    PART_PLACEMENTS  /* a grid of offsets; `value` is their rotation */
} LockPart;

/* The key on its way: its top left corner in the lock's cells, and its quarter turns. */
typedef struct {
    double row, col, rotation;
} Pose;

typedef struct {
    const View *view;
    Picture *picture;
    const Theme *theme;
    const PackedLock *lock;
    Lattice lattice; /* of the lock's cells */
    Pose pose;
    double margin; /* that a line of numbers takes */
    double reveal; /* how far the latest marks have grown */
} Board;

/* Below this cell size, a grid has no lines and its cells no digits. */
#define SMALLEST_DETAILED 8.0

static inline double largest_cell(const View *view) {
    return unshrunk(view, 140);
}

static inline const PackedLock *view_lock(const View *view) {
    return &lock_trace(view->trace)->lock;
}

static inline Box square_at(int row, int col, int size) {
    return (Box){row, col, row + size - 1, col + size - 1};
}

static inline Rect box_rect(const Board *board, Box box) {
    return lattice_span(board->lattice, box.top, box.left, box_height(box), box_width(box));
}

static inline Rect cell_rect(const Board *board, Cell cell) {
    return lattice_cell(board->lattice, cell.row, cell.col);
}

static inline Rect lock_rect(const Board *board) {
    return box_rect(board, square_at(0, 0, board->lock->lock_size));
}

static inline Rect key_rect(const Board *board) {
    const int size = board->lock->key_size;
    return lattice_span(board->lattice, board->pose.row, board->pose.col, size, size);
}

static inline Rect board_rect(const Board *board) {
    return rect_joining(lock_rect(board), key_rect(board));
}

static inline bool cells_coincide(Cell a, Cell b) {
    return a.row == b.row && a.col == b.col;
}

static inline Phrase cell_text(Cell cell) {
    return pair_text(cell.row, cell.col);
}

/* placements.c */

typedef struct {
    Verdict verdict; /* VERDICT_OPENS if there is no fault */
    Cell cell;
} Fault;

bool is_lock_cell(const PackedLock *lock, Cell cell);
bool is_hole(const PackedLock *lock, Cell cell);
/* Whether the key has a bump on a cell, in the lock or outside it. */
bool has_bump_on(const PackedLock *lock, Placement at, Cell cell);
/* The first of one kind, row by row. */
Fault fault_of_kind(const PackedLock *lock, Placement at, Verdict kind);
/* A clash if there is one, else a gap, else a hole that the key does not reach. */
Fault worst_fault(const PackedLock *lock, Placement at);
/* The one that the search would give: the first clash or gap, row by row, and else an unfilled
 * hole. */
Fault first_fault(const PackedLock *lock, Placement at);
/* The first hole that the key leaves open. There must be one. */
Cell first_open_hole(const PackedLock *lock, Placement at);
/* Where the search opened the lock. False if nothing does. */
bool find_opening(const View *view, Placement *out);
/* Beside the lock, a cell away from it. */
Placement waiting_place(const PackedLock *lock, int rotation);
Pose pose_at(Placement at);
/* The key only ever turns clockwise. */
Pose pose_between(Placement from, Placement to, double part);

/* A cell of a turned key that shows the rule of a turn well: a bump if it can be, and one that a
 * mirror or a turn the wrong way would send elsewhere. `pick` chooses among equals. */
Cell telling_cell(const PackedLock *lock, int rotation, int64_t pick);

Phrase placement_text(Placement at);
/* A sentence: the key opens there, or why it fails. */
Phrase outcome_text(const View *view, Placement at, Fault fault);
const Wording *verdict_word(Verdict verdict);

/* framing.c. A `cells` is a rect that is measured in the lock's cells. */

Board board_on(const View *view, Lattice lattice, Pose pose);
/* The lock and the key together. */
Rect cells_in_use(const PackedLock *lock, Pose pose);
/* Those cells, as large as they fit with their numbers, in the middle of the area. */
Board board_framing(const View *view, Rect area, Rect cells, Pose pose);
/* For a key that moves: the lock keeps its size and its place for as long as the key, which may
 * hang over it by so many cells across and down, stays in view. */
Board board_following(const View *view, Rect area, Pose pose, Point overhang);
/* The cells of a box that the picture's clip lets through. */
Box cells_seen(const Board *board, Box box);

/* pieces.c */

/* From 0 for a peg that waits above a cell, to 1 for one that has dropped in. */
typedef double PegDepth(const Board *board, Cell under);

void draw_peg(const Board *board, Point centre, double depth);
void draw_lock_cell(Picture *picture, const Theme *theme, Rect cell, bool has_hole);
void draw_lock(const Board *board);
/* With no pegs. */
void draw_blank_key(const Board *board);
void draw_key(const Board *board);
/* With a NULL `depth`, every peg has dropped. */
void draw_key_on_lock(const Board *board, PegDepth *depth);
/* The dot on the corner of the cell that an offset names. */
void draw_offset_dot(const Board *board, double row, double col);
/* A cell of the key as it is given, wherever the pose has taken it. */
Shape key_cell_shape(const Board *board, Cell given);
/* A peg outside the lock has nothing to wait for. One over it waits, or drops with `reveal`. */
PegDepth waits_over_lock, drops_with_reveal;

/* marks.c */

void draw_focus_frame(const Board *board, Rect cells, Color ink);
void draw_dashed_frame(Picture *picture, Rect rect, Color ink);
void draw_passed(const Board *board, Cell cell, double grown);
/* A ring round a hole that stays open. Its "!" gives way to a digit. */
void draw_open_hole(const Board *board, Cell cell, bool has_digit);
void draw_clash(const Board *board, Cell cell, bool has_digit);
/* The frame and the mark. Nothing if the key opens. */
void draw_fault(const Board *board, Fault fault);
Pen digit_pen(const Board *board, Color ink);

/* numbers.c */

/* Where a grid's row numbers and column numbers lie. */
typedef struct {
    Rect rows, cols;
} Rulers;

typedef struct {
    Rulers lock, key;
} BoardRulers;

/* Each grid is numbered along its own edges, on sides that the other leaves free. */
BoardRulers board_rulers(const Board *board);
void draw_board_numbers(const Board *board);
/* Above and to the left of a key that stands alone. */
void draw_key_numbers(const Board *board);
