#include "render/scene/lock/search.h"

#include <string.h>

#include "solver/lock/plan.h"

static const NamedWording WORDS[] = {
#include "render/scene/lock/code/named.def"
    {0}};

static const char REPEATED[] =
    "@row @col @turn @compare @fill @stamp @check @match @reject @unfilled @opens";

static const PackedLock *lock_of(const View *view) {
    return &lock_trace(view->trace)->lock;
}

/* The last attempt of a lock with no holes, which lies outside the loops. */
static bool is_held_clear(const View *view) {
    const LockTrace *own = lock_trace(view->trace);
    return own->plan.ends_clear && view->now.attempt == own->planned;
}

/* The outermost loop that has moved on since the last attempt. */
static const char *name_loop(const View *view) {
    const LockTrace *own = lock_trace(view->trace);
    if (view->now.attempt == 1)
        return own->plan.rotation_outermost ? "turn" : "row";
    const Placement at = view->now.choice.placement;
    const Placement last = lock_placement(own, view->now.attempt - 1);
    if (own->plan.rotation_outermost && at.rotation != last.rotation)
        return "turn";
    return at.row != last.row ? "row" : at.col != last.col ? "col" : "turn";
}

static const char *name_verdict(const View *view) {
    if (view->now.verdict == VERDICT_OPENS)
        return "opens";
    return view->now.verdict == VERDICT_UNFILLED ? "unfilled" : "reject";
}

static bool is_at_hole(const View *view) {
    return bit_is_set(lock_of(view)->holes[view->now.cell.row], view->now.cell.col);
}

static const char *name_step(const View *view) {
    const Snapshot *now = &view->now;
    if (view->is_end && now->verdict != VERDICT_OPENS)
        return "shut";
    if (is_held_clear(view))
        return "clear";
    if (now->event == EVENT_TRY)
        return name_loop(view);
    if (now->event == EVENT_VERDICT)
        return name_verdict(view);
    if (now->event == EVENT_COMPARE && now->verdict == VERDICT_NONE && is_at_hole(view))
        return "fill";
    return view->trace->method->events[now->event].name;
}

/* The sizes, or the loops' variables. False outside the loops. */
static bool watch_loops(const View *view, Phrase *row) {
    const Placement at = view->now.choice.placement;
    if (view->now.attempt == 0 || is_held_clear(view)) {
        watch_number(row, "M", lock_of(view)->key_size);
        watch_number(row, "N", lock_of(view)->lock_size);
        return false;
    }
    watch_number(row, "row", at.row);
    watch_number(row, "col", at.col);
    watch_number(row, "turn", at.rotation);
    return true;
}

static void watch_key_cell(const Snapshot *now, Phrase *row) {
    watch_number(row, "r", now->cell.row - now->choice.placement.row);
    watch_number(row, "c", now->cell.col - now->choice.placement.col);
}

static void watch_offsets(const View *view, Phrase rows[]) {
    const bool is_in_loops = watch_loops(view, &rows[0]);
    watch_number(&rows[1], "holes", lock_of(view)->hole_count);
    if (is_in_loops)
        watch_number(&rows[1], "filled", view->now.lock.filled);
    if (view->now.event == EVENT_COMPARE)
        watch_key_cell(&view->now, &rows[1]);
}

static void watch_padded(const View *view, Phrase rows[]) {
    const Snapshot *now = &view->now;
    const int pad = max_int(lock_of(view)->key_size, lock_of(view)->lock_size);
    watch_loops(view, &rows[0]);
    watch_number(&rows[0], "pad", pad);
    if (now->event == EVENT_STAMP) {
        watch_key_cell(now, &rows[1]);
    } else if (now->event == EVENT_CHECK) {
        watch_number(&rows[1], "r", now->cell.row);
        watch_number(&rows[1], "c", now->cell.col);
    } else {
        return;
    }
    watch_number(&rows[1],
                 phrase_printf("board[%d][%d]", pad + now->cell.row, pad + now->cell.col).text,
                 now->verdict == VERDICT_NONE    ? 1
                 : now->verdict == VERDICT_CLASH ? 2
                                                 : 0);
}

static void watch_bitmask(const View *view, Phrase rows[]) {
    const Snapshot *now = &view->now;
    const PackedLock *lock = lock_of(view);
    watch_loops(view, &rows[0]);
    if (now->event == EVENT_MATCH) {
        const Phrase holes = phrase_printf("holes[%d]", now->cell.row);
        watch_number(&rows[0], "r", now->cell.row - now->choice.placement.row);
        /* Padded, so that the bits stand one above the other. */
        watch_text(&rows[1], phrase_printf("%-*s", (int)strlen(holes.text), "bumps").text,
                   bits_text(now->lock.key_bits, lock->lock_size).text);
        watch_text(&rows[2], holes.text, bits_text(now->lock.hole_bits, lock->lock_size).text);
    } else if (now->position > 0 && lock->hole_count > 0) {
        watch_number(&rows[1], "top", lock->hole_box.top);
        watch_number(&rows[1], "bottom", lock->hole_box.bottom);
        watch_number(&rows[2], "left", lock->hole_box.left);
        watch_number(&rows[2], "right", lock->hole_box.right);
    }
}

const Listing LISTING_OFFSETS = {WORDS, name_step, REPEATED, watch_offsets, .watch_rows = 2};
const Listing LISTING_PADDED = {WORDS, name_step, REPEATED, watch_padded, .watch_rows = 2};
const Listing LISTING_BITMASK = {WORDS, name_step, REPEATED, watch_bitmask, .watch_rows = 3};
