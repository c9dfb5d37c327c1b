/* How a lock's search is shown: each method's presenter, and the parts that they share. */
#pragma once

#include "render/scene/code/listing.h"
#include "render/scene/lock/board.h"

/* What a method adds to the shared stage, map and narration. */
typedef struct {
    Presenter presenter;
    /* How far outside the lock the stage would like to show, in cells. */
    int (*overhang)(const PackedLock *lock);
    void (*draw_ground)(const Board *board); /* or NULL */
    /* Whether the peg on a cell has dropped, at a step of the attempt on show. */
    bool (*has_dropped)(const PackedLock *lock, const Snapshot *at, Cell under);
    /* Over the key and the lock. */
    void (*draw_overlay)(const Board *board);
    /* Two lines under the lock's columns; or NULL. */
    void (*draw_strip)(const Board *board, Rect area);
    const Wording *waiting_peg, *holes_filled; /* in the legend; among the counters */

    /* Why the key is where this try puts it. */
    Phrase (*explain_place)(const View *view);
    /* Any step but a try or a verdict. */
    Narration (*narrate_step)(const View *view);
    bool finds_gaps;
    bool rules_out; /* placements that touch the lock, without trying them */
} LockPresenter;

extern const LockPresenter OFFSETS_PRESENTER, PADDED_PRESENTER, BITMASK_PRESENTER;

#define LOCK_PARTS                                                                                 \
    .draw_stage = draw_lock_stage, .draw_map = draw_lock_map, .narrate = narrate_lock,             \
    .count = count_lock

static inline const LockPresenter *lock_presenter(const View *view) {
    return (const LockPresenter *)view->presenter;
}

/* attempt.c */

/* Before the first attempt, the key waits beside the lock. */
Placement resting_place(const View *view, const Snapshot *snapshot);
/* Where the step's motion has the key, without any drag. */
Pose key_pose(const View *view);
/* The cell of the lock, or outside it, that the step is about. */
Cell step_cell(const View *view);
/* Whether the step is a try whose key is the last one's, turned once more. */
bool has_just_turned(const View *view);
/* Whether the step is a try whose caption follows a cell of the key through a quarter turn. */
bool follows_turn(const View *view, Cell *from);
bool has_fault(const Snapshot *snapshot);
/* Whether the attempt's marks are on show: there is one, and nobody has picked up the key. */
bool shows_attempt(const View *view);
/* The ground, the lock, the key and the method's overlay, as far as the picture's clip reaches. */
void draw_attempt(Board *board);
/* Parts of an overlay. */
void draw_passed_cells(const Board *board);
/* A frame round what the step looks at, which turns red on a fault, and the fault's mark. */
void draw_focus(const Board *board, Rect cells, bool has_digit);
/* The cell or the run of cells that the step covers; none for a try or a verdict without a fault.
 */
Rect cells_in_focus(const Board *board);
/* For the methods that compare the key with the lock. */
bool has_been_compared(const PackedLock *lock, const Snapshot *at, Cell under);
void draw_comparison(const Board *board, Rect focus);

/* narration.c */

Narration narrate_lock(const View *view);
Narration narrate_verdict(const View *view);
/* A whole row's caption, from that of its last cell. These tell a row without a fault. */
Narration narrate_row(const View *view, Narration last, const Wording *what, const Wording *why);
/* As in key[0][1], for the cell of the key that lies on the step's cell. */
Phrase key_cell_text(const View *view);
/* As in lock[−1+2][0+1]. */
Phrase lock_cell_text(const View *view);

/* stage.c */

static inline bool has_small_cells(const View *view, double cell) {
    return cell < 1.1 * view->text_size;
}

Box lock_reach(const View *view);
/* Whether the stage shows a frame of cells and no more, and that frame. */
bool is_framed(const View *view);
Box framed_cells(const View *view);
/* Takes off the area what the method's strip needs. Empty if it has none, or there is no room. */
Rect cut_strip(const View *view, Rect *area);
void draw_strip_under(const Board *board, Rect strip);
void draw_lock_stage(const View *view, Rect area);
void count_lock(const View *view, Fact facts[MAX_FACTS]);

void draw_lock_map(const View *view, Rect area);
#define LEGEND_PITCH 1.65 /* of its lines, in sizes of the text */
/* With as many marks to a line as fit. */
double lock_legend_height(const View *view, double width);
/* A line for each mark in a narrow area, and else as many to a line as fit. */
void draw_lock_legend(const View *view, Rect area);
Response respond_in_lock(const View *view, const Gesture *gesture);

/* Each method as code. */
extern const Listing LISTING_OFFSETS, LISTING_PADDED, LISTING_BITMASK;

/* The enlarged board of `padded`, which its diagram and its question also show. */
static inline int pad_of(const PackedLock *lock) {
    return max_int(lock->key_size, lock->lock_size);
}

/* Those of the board's cells that lie in the box. */
void draw_padded_cells(const Board *board, Box box);
