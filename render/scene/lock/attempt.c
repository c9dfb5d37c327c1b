/* The key on its way through the search, and the marks of the attempt so far. */
#include "render/scene/lock/search.h"

Placement resting_place(const View *view, const Snapshot *snapshot) {
    return snapshot->attempt > 0 ? snapshot->choice.placement : waiting_place(view_lock(view), 0);
}

static bool key_travels(const View *view) {
    return view->before.attempt != view->now.attempt;
}

/* When a picture covers a whole attempt, the key arrives first and the marks follow. */
Pose key_pose(const View *view) {
    const double part = ease(view->grain == GRAIN_ATTEMPT ? view->phase / 0.7 : view->phase);
    return pose_between(resting_place(view, &view->before), resting_place(view, &view->now), part);
}

Cell step_cell(const View *view) {
    const Snapshot *now = &view->now;
    const bool names_hole = now->verdict == VERDICT_UNFILLED && now->event == EVENT_VERDICT;
    return names_hole ? first_open_hole(view_lock(view), now->choice.placement) : now->cell;
}

bool has_just_turned(const View *view) {
    const int rotation = view->now.choice.placement.rotation;
    return view->now.event == EVENT_TRY && view->before.attempt > 0 &&
           view->before.choice.placement.rotation == rotation - 1;
}

bool follows_turn(const View *view, Cell *from) {
    const PackedLock *lock = view_lock(view);
    const int rotation = view->now.choice.placement.rotation;
    if (!has_just_turned(view) || rotation == 2 || lock->key_size == 1)
        return false;
    *from = telling_cell(lock, rotation - 1, 0);
    return true;
}

bool shows_attempt(const View *view) {
    return view->now.attempt > 0 && view->scene->drag.x == 0 && view->scene->drag.y == 0;
}

static double peg_depth(const Board *board, Cell under) {
    const View *view = board->view;
    const LockPresenter *method = lock_presenter(view);
    if (!shows_attempt(view))
        return waits_over_lock(board, under);
    const Snapshot unbegun = {.choice = view->now.choice};
    if (method->has_dropped(board->lock, key_travels(view) ? &unbegun : &view->before, under))
        return 1;
    return method->has_dropped(board->lock, &view->now, under) ? board->reveal : 0;
}

static void draw_turned_cell(const Board *board) {
    Cell from;
    if (!follows_turn(board->view, &from))
        return;
    const Placement at = board->view->now.choice.placement;
    const Cell to = key_turn_cell(from, board->lock->key_size, 1);
    draw_focus_frame(board, cell_rect(board, (Cell){at.row + to.row, at.col + to.col}),
                     color_fade(board->theme->accent, board->reveal));
}

void draw_attempt(Board *board) {
    const View *view = board->view;
    const LockPresenter *method = lock_presenter(view);
    board->reveal = ease(key_travels(view) ? (view->phase - 0.7) / 0.3 : (view->phase - 0.3) / 0.7);
    if (method->draw_ground)
        method->draw_ground(board);
    draw_key_on_lock(board, peg_depth);
    method->draw_overlay(board);
    if (shows_attempt(view) && view->detail != DETAIL_BARE)
        draw_turned_cell(board);
    draw_offset_dot(board, board->pose.row, board->pose.col);
}

void draw_passed_cells(const Board *board) {
    const View *view = board->view;
    const Box seen = cells_seen(board, square_at(0, 0, board->lock->lock_size));
    for (int row = seen.top; row <= seen.bottom; row++) {
        const uint64_t earlier = key_travels(view) ? 0 : view->before.lock.passed[row];
        for (int col = seen.left; col <= seen.right; col++) {
            if (bit_is_set(view->now.lock.passed[row], col))
                draw_passed(board, (Cell){row, col}, bit_is_set(earlier, col) ? 1 : board->reveal);
        }
    }
}

bool has_fault(const Snapshot *snapshot) {
    return snapshot->verdict != VERDICT_NONE && snapshot->verdict != VERDICT_OPENS;
}

Rect cells_in_focus(const Board *board) {
    const View *view = board->view;
    const Cell at = step_cell(view);
    if (!has_fault(&view->now) && !event_names_cell(view->trace, view->now.event))
        return (Rect){0};
    if (view->grain == GRAIN_ROW) {
        Snapshot first = view->before;
        trace_step(view->trace, &first);
        return rect_joining(cell_rect(board, first.cell), cell_rect(board, at));
    }
    const bool glides = view->before.event == view->now.event && !key_travels(view);
    const Cell from = glides ? view->before.cell : at;
    const double part = ease(view->phase * 2);
    return lattice_cell(board->lattice, mix(from.row, at.row, part), mix(from.col, at.col, part));
}

void draw_focus(const Board *board, Rect cells, bool has_digit) {
    const View *view = board->view;
    Board marked = *board;
    if (has_fault(&view->before) && !key_travels(view))
        marked.reveal = 1; /* the step before found it */
    if (cells.w <= 0 || (key_travels(view) && board->reveal == 0))
        return;
    const double alarm = has_fault(&view->now) ? marked.reveal : 0;
    draw_focus_frame(board, cells, color_mix(board->theme->accent, board->theme->bad, alarm));
    if (view->now.verdict == VERDICT_CLASH)
        draw_clash(&marked, step_cell(view), has_digit);
    else if (has_fault(&view->now))
        draw_open_hole(&marked, step_cell(view), has_digit);
}

bool has_been_compared(const PackedLock *lock, const Snapshot *at, Cell under) {
    return !is_lock_cell(lock, under) || bit_is_set(at->lock.passed[under.row], under.col) ||
           (at->verdict == VERDICT_CLASH && cells_coincide(at->cell, under));
}

static void draw_other_open_holes(const Board *board) {
    const Cell named = step_cell(board->view);
    const Box seen = cells_seen(board, board->lock->hole_box);
    for (Cell cell = {.row = seen.top}; cell.row <= seen.bottom; cell.row++) {
        for (cell.col = seen.left; cell.col <= seen.right; cell.col++) {
            if (is_hole(board->lock, cell) && !cells_coincide(cell, named) &&
                !has_bump_on(board->lock, board->view->now.choice.placement, cell))
                draw_open_hole(board, cell, board->view->scene->look.digits);
        }
    }
}

/* The key's digit takes the middle, on a peg or on a chip of the key's plate, so that it is never
 * read as the lock's. That one takes a corner, if it can be read there. */
static void draw_both_values(const Board *board, Cell cell, bool is_bump) {
    const View *view = board->view;
    const Theme *theme = board->theme;
    const Rect own = cell_rect(board, cell);
    const bool has_hole = is_hole(board->lock, cell);
    Pen style = digit_pen(board, theme->key);
    style.size = fmin(style.size, 0.6 * own.w);
    if (!is_bump) {
        const Rect chip = rect_around(rect_centre(own), 0.86 * style.size, 1.1 * style.size);
        draw_box(board->picture, chip, 0.2 * style.size, theme->key_plate);
        draw_frame(board->picture, chip, 0.2 * style.size, 0.05 * style.size, theme->key_bump);
    } else if (peg_depth(board, cell) > 0.5) {
        style.color = has_hole ? theme->on_key_bump : theme->on_ink;
    } else {
        style.color = has_hole ? theme->on_hole : theme->on_lock_bump;
    }
    draw_digit(view, rect_centre(own), is_bump, style);

    const double corner = clamp(view->text_size, 0.22 * own.w, 0.27 * own.w);
    if (corner < view->text_size / 2)
        return;
    /* Its own ground keeps it clear of a hole's rim. */
    const Point at = {own.x + own.w * 0.17, own.y + own.h * 0.81};
    draw_box(board->picture, rect_around(at, 0.85 * corner, corner), 0.35 * corner,
             theme->lock_bump);
    draw_digit(view, at, !has_hole, pen(FONT_BOLD, corner, theme->on_lock_bump));
}

static void draw_value(const Board *board, Placement at, Cell cell) {
    const View *view = board->view;
    const Theme *theme = board->theme;
    const Rect own = cell_rect(board, cell);
    const bool in_lock = is_lock_cell(board->lock, cell);
    const bool has_hole = is_hole(board->lock, cell);
    const bool is_at_rest = board->pose.row == at.row && board->pose.col == at.col &&
                            board->pose.rotation == at.rotation;
    const bool in_key = is_at_rest && box_holds(square_at(at.row, at.col, board->lock->key_size),
                                                cell.row, cell.col);
    const bool is_bump = in_key && has_bump_on(board->lock, at, cell);
    if (in_key && in_lock)
        draw_both_values(board, cell, is_bump);
    else if (in_key)
        draw_digit(view, rect_centre(own), is_bump,
                   digit_pen(board, is_bump ? theme->on_key_bump : theme->key));
    else if (in_lock)
        draw_digit(view, rect_centre(own), !has_hole,
                   digit_pen(board, has_hole ? theme->on_hole : theme->on_lock_bump));
}

static void draw_values(const Board *board) {
    const Placement at = resting_place(board->view, &board->view->now);
    const int key_end = board->lock->key_size - 1;
    const int lock_end = board->lock->lock_size - 1;
    const Box seen = cells_seen(board, (Box){min_int(0, at.row), min_int(0, at.col),
                                             max_int(lock_end, at.row + key_end),
                                             max_int(lock_end, at.col + key_end)});
    for (int row = seen.top; row <= seen.bottom; row++) {
        for (int col = seen.left; col <= seen.right; col++)
            draw_value(board, at, (Cell){row, col});
    }
}

void draw_comparison(const Board *board, Rect focus) {
    const View *view = board->view;
    const bool has_digits = view->scene->look.digits && board->lattice.cell >= SMALLEST_DETAILED;
    if (shows_attempt(view)) {
        if (view->now.verdict == VERDICT_UNFILLED && view->now.event == EVENT_VERDICT)
            draw_other_open_holes(board);
        draw_focus(board, focus, has_digits);
        draw_passed_cells(board);
    }
    if (has_digits)
        draw_values(board);
}
