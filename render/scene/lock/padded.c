/* How `padded` is shown: the enlarged board, with the sum in each cell. */
#include "render/scene/lock/search.h"

#include <stdlib.h>

/* A small board is shown whole. */
static int overhang(const PackedLock *lock) {
    enum { LARGEST_WHOLE = 12 };
    const int pad = pad_of(lock);
    return lock->lock_size + 2 * pad <= LARGEST_WHOLE ? 2 * pad : pad;
}

void draw_padded_cells(const Board *board, Box box) {
    const int pad = pad_of(board->lock);
    const int last = board->lock->lock_size + pad - 1;
    box = cells_seen(board, (Box){max_int(box.top, -pad), max_int(box.left, -pad),
                                  min_int(box.bottom, last), min_int(box.right, last)});
    const Rect all = box_rect(board, box);
    const double cell = board->lattice.cell;
    const double seam = clamp(cell * 0.04, 0.6, 2);
    draw_box(board->picture, all, fmin(4, cell / 4), board->theme->tile);
    for (int i = 1; cell >= SMALLEST_DETAILED && i < box_width(box); i++)
        draw_box(board->picture, (Rect){all.x + i * cell - seam / 2, all.y, seam, all.h}, 0,
                 board->theme->panel);
    for (int i = 1; cell >= SMALLEST_DETAILED && i < box_height(box); i++)
        draw_box(board->picture, (Rect){all.x, all.y + i * cell - seam / 2, all.w, seam}, 0,
                 board->theme->panel);
}

static Box ground_shown(const Board *board) {
    const int pad = pad_of(board->lock);
    return is_framed(board->view) ? framed_cells(board->view)
                                  : square_at(-pad, -pad, board->lock->lock_size + 2 * pad);
}

static void draw_ground(const Board *board) {
    draw_padded_cells(board, ground_shown(board));
}

static bool is_stamped(const PackedLock *lock, const Snapshot *at, Cell under) {
    const Placement key = at->choice.placement;
    return has_bump_on(lock, key, under) &&
           bit_is_set(at->lock.stamped[under.row - key.row], under.col - key.col);
}

static void draw_sum(const Board *board, Cell cell, bool shows_zero) {
    const View *view = board->view;
    const Theme *theme = board->theme;
    const Snapshot *shown = board->reveal > 0.5 ? &view->now : &view->before;
    const bool in_lock = is_lock_cell(board->lock, cell);
    const int own = in_lock && !is_hole(board->lock, cell);
    const int added = shows_attempt(view) && shown->attempt == view->now.attempt &&
                      is_stamped(board->lock, shown, cell);
    const Color ink = own && added ? theme->on_ink
                      : added      ? theme->on_key_bump
                      : own        ? theme->on_lock_bump
                      : in_lock    ? theme->on_hole
                                   : theme->muted;
    /* Outside an attempt, a solid peg may lie on a cell that it has not been added to. */
    const bool is_hidden =
        !shows_attempt(view) && rect_holds(key_rect(board), rect_centre(cell_rect(board, cell)));
    if (in_lock || added || (shows_zero && !is_hidden))
        draw_digit(view, rect_centre(cell_rect(board, cell)), own + added, digit_pen(board, ink));
}

/* On a large board, a number may be wider than its cell. */
static bool is_under_numbers(const Board *board, const BoardRulers *rulers, Cell at) {
    const double side = fmax(0.8 * board->lattice.cell, board->view->text_size);
    const Rect cell = rect_around(rect_centre(cell_rect(board, at)), side, side);
    return rects_meet(cell, rulers->lock.rows) || rects_meet(cell, rulers->lock.cols) ||
           rects_meet(cell, rulers->key.rows) || rects_meet(cell, rulers->key.cols);
}

static void draw_sums(const Board *board) {
    const BoardRulers rulers = board_rulers(board);
    const int pad = pad_of(board->lock);
    const Box whole = square_at(-pad, -pad, board->lock->lock_size + 2 * pad);
    const Box seen = cells_seen(board, ground_shown(board));
    for (Cell cell = {.row = seen.top}; cell.row <= seen.bottom; cell.row++) {
        for (cell.col = seen.left; cell.col <= seen.right; cell.col++)
            draw_sum(board, cell,
                     board->view->scene->look.digits && box_holds(whole, cell.row, cell.col) &&
                         !is_under_numbers(board, &rulers, cell));
    }
}

static void draw_overlay(const Board *board) {
    const View *view = board->view;
    /* Digits that would only muddy small cells are left to the loupe, unless they are asked for. */
    const bool has_sums = view->scene->look.digits
                              ? board->lattice.cell >= SMALLEST_DETAILED
                              : shows_attempt(view) && !has_small_cells(view, board->lattice.cell);
    if (shows_attempt(view)) {
        draw_focus(board, cells_in_focus(board), has_sums);
        draw_passed_cells(board);
    }
    if (has_sums)
        draw_sums(board);
}

static Phrase explain_place(const View *view) {
    const Placement at = view->now.choice.placement;
    const int pad = pad_of(view_lock(view));
    if (at.row < 0 || at.col < 0)
        return SAY(view, WHY_PADDED, pad);
    return SAY(view, WHY_LANDS_ON_BOARD, at.row, at.col, pad);
}

/* As in board[3+1][3−2]. */
static Phrase padded_cell_text(const PackedLock *lock, Cell cell) {
    const int pad = pad_of(lock);
    return phrase_printf("board[%d%s%d][%d%s%d]", pad, cell.row < 0 ? "−" : "+", abs(cell.row), pad,
                         cell.col < 0 ? "−" : "+", abs(cell.col));
}

static Narration narrate_stamp(const View *view) {
    const PackedLock *lock = view_lock(view);
    const Cell cell = view->now.cell;
    const int was = view->now.verdict == VERDICT_CLASH;
    const Wording *why = was ? WHY_SUM_TWO : is_lock_cell(lock, cell) ? WHY_SUM_ONE : WHY_MARGIN;
    return (Narration){
        .what = SAY(view, SAY_STAMP, cell_text(cell).text, was, was + 1),
        .why = SAY(view, why, key_cell_text(view).text, padded_cell_text(lock, cell).text)};
}

static Narration narrate_check(const View *view) {
    const bool holds = view->now.verdict == VERDICT_NONE;
    return (Narration){.what = SAY(view, SAY_CHECK, cell_text(view->now.cell).text, holds),
                       .why = SAY(view, holds ? WHY_CHECK_ONE : WHY_CHECK_ZERO)};
}

static Narration narrate_step(const View *view) {
    const bool stamps = view->now.event == EVENT_STAMP;
    const Narration told = stamps ? narrate_stamp(view) : narrate_check(view);
    if (view->grain != GRAIN_ROW)
        return told;
    return stamps ? narrate_row(view, told, SAY_ROW_STAMPED, WHY_ROW_STAMPED)
                  : narrate_row(view, told, SAY_ROW_CHECKED, WHY_CHECK_ONE);
}

const LockPresenter PADDED_PRESENTER = {
    .presenter = {&METHOD_PADDED, LOCK_PARTS, .listing = &LISTING_PADDED, .title = TITLE_PADDED},
    .overhang = overhang,
    .draw_ground = draw_ground,
    .has_dropped = is_stamped,
    .draw_overlay = draw_overlay,
    .waiting_peg = L_UNSTAMPED_BUMP,
    .holes_filled = L_HOLES_FILLED,
    .explain_place = explain_place,
    .narrate_step = narrate_step,
};
