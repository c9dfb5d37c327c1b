/* What each step of a lock's search did, and why. */
#include "render/scene/lock/parts.h"

static Phrase cell_text(Cell cell) {
    return pair_text(cell.row, cell.col);
}

/* As in lock[−1+2][0+1]. */
static Phrase lands_on(const View *view) {
    const Placement at = view->now.choice.placement;
    const Cell cell = view->now.cell;
    return phrase_printf("lock[%s+%d][%s+%d]", figure(at.row).text, cell.row - at.row,
                         figure(at.col).text, cell.col - at.col);
}

static Phrase key_cell_text(const View *view) {
    const Placement at = view->now.choice.placement;
    return phrase_printf("key[%d][%d]", view->now.cell.row - at.row, view->now.cell.col - at.col);
}

static Phrase explain_turn(const View *view) {
    const PackedLock *lock = view_lock(view);
    const uint64_t *earlier = lock->keys[view->now.choice.placement.rotation - 1];
    Cell from = {0, 0};
    for (int row = lock->key_size - 1; row >= 0; row--) {
        if (earlier[row])
            from = (Cell){row, __builtin_ctzll(earlier[row])};
    }
    return SAY(view, WHY_TURN, cell_text(from).text,
               cell_text(key_turn_cell(from, lock->key_size, 1)).text);
}

/* Each try teaches one of the ideas that the code needs, the one that this placement shows best. */
static Phrase explain_try(const View *view) {
    const PackedLock *lock = view_lock(view);
    const Placement at = view->now.choice.placement;
    const bool is_padded = view_uses(view, &METHOD_PADDED);
    const bool is_clear = box_is_empty(lock_overlap(lock, at));
    const bool has_turned =
        view->before.attempt == 0 || view->before.choice.placement.rotation != at.rotation;
    if (view->trace->is_detour)
        return SAY(view,
                   is_clear                           ? WHY_NO_TOUCH
                   : view_uses(view, &METHOD_BITMASK) ? WHY_OWN_PLACE
                                                      : WHY_LANDS,
                   at.row, at.col);
    if (is_clear && lock->hole_count == 0)
        return SAY(view, WHY_HELD_CLEAR);
    if (at.rotation > 0 && has_turned)
        return at.rotation == 2 ? SAY(view, WHY_MADE_ONCE) : explain_turn(view);
    if (view_uses(view, &METHOD_BITMASK))
        return SAY(view, WHY_BOX_COVERED);
    if (is_padded && (at.row < 0 || at.col < 0))
        return SAY(view, WHY_PADDED, max_int(lock->key_size, lock->lock_size));
    if (view->now.attempt == 1 && !is_padded)
        return SAY(view, WHY_FIRST_OFFSET, at.row);
    if ((at.row < 0 || at.col < 0) && (at.row + at.col) % 2 != 0)
        return SAY(view, WHY_NEGATIVE, 1 - lock->key_size);
    return SAY(view, WHY_LANDS, at.row, at.col);
}

static Narration narrate_compare(const View *view) {
    const Snapshot *now = &view->now;
    const PackedLock *lock = view_lock(view);
    const bool is_hole = bit_is_set(lock->holes[now->cell.row], now->cell.col);
    const bool fits = now->verdict == VERDICT_NONE;
    const Wording *what = fits ? (is_hole ? SAY_FILLS : SAY_FITS) : (is_hole ? SAY_GAP : SAY_CLASH);
    const Wording *why = fits ? (is_hole ? WHY_FILLS : WHY_FITS) : (is_hole ? WHY_GAP : WHY_CLASH);
    return (Narration){.what = SAY(view, what, cell_text(now->cell).text),
                       .why = SAY(view, why, key_cell_text(view).text, lands_on(view).text,
                                  now->lock.filled, lock->hole_count)};
}

static Narration narrate_stamp(const View *view) {
    const Snapshot *now = &view->now;
    const int last = view_lock(view)->lock_size - 1;
    const bool inside = box_holds((Box){0, 0, last, last}, now->cell.row, now->cell.col);
    const int was = now->verdict == VERDICT_CLASH;
    return (Narration){.what = SAY(view, SAY_STAMP, cell_text(now->cell).text, was, was + 1),
                       .why = SAY(view,
                                  was      ? WHY_SUM_TWO
                                  : inside ? WHY_SUM_ONE
                                           : WHY_MARGIN,
                                  key_cell_text(view).text, lands_on(view).text)};
}

static Narration narrate_check(const View *view) {
    const bool holds = view->now.verdict == VERDICT_NONE;
    return (Narration){.what = SAY(view, SAY_CHECK, cell_text(view->now.cell).text, holds),
                       .why = SAY(view, holds ? WHY_CHECK_ONE : WHY_CHECK_ZERO)};
}

static Narration narrate_match(const View *view) {
    enum { LONGEST_QUOTED = 20 };
    const Snapshot *now = &view->now;
    const int size = view_lock(view)->lock_size;
    const bool equal = now->lock.key_bits == now->lock.hole_bits;
    Narration told = {
        .what = SAY(view, equal ? SAY_ROW_EQUAL : SAY_ROW_DIFFERS, now->cell.row, now->cell.col)};
    if (size <= LONGEST_QUOTED)
        told.what = SAY(view, SAY_WORDS, now->cell.row, bits_text(now->lock.key_bits, size).text,
                        equal ? "=" : "≠", bits_text(now->lock.hole_bits, size).text);
    const Wording *why = equal                           ? WHY_ROW_EQUAL
                         : now->verdict == VERDICT_CLASH ? WHY_ROW_CLASH
                                                         : WHY_ROW_GAP;
    told.why = SAY(view, why, now->choice.placement.col, now->cell.col, size);
    return told;
}

static Phrase explain_verdict(const View *view) {
    const Snapshot *now = &view->now;
    const int holes = view_lock(view)->hole_count;
    if (now->verdict == VERDICT_OPENS)
        return SAY(view, holes ? WHY_OPENS : WHY_OPENS_UNTOUCHED, holes);
    if (now->verdict != VERDICT_UNFILLED)
        return SAY(view, now->verdict == VERDICT_CLASH ? WHY_VERDICT_CLASH : WHY_VERDICT_GAP,
                   cell_text(now->cell).text);
    return SAY(view, WHY_UNFILLED, now->lock.filled, holes, cell_text(first_open_hole(view)).text);
}

static Narration narrate_verdict(const View *view) {
    static const Wording *const WHAT[] = {[VERDICT_OPENS] = SAY_OPENS,
                                          [VERDICT_CLASH] = SAY_FAILS_CLASH,
                                          [VERDICT_GAP] = SAY_FAILS_GAP,
                                          [VERDICT_UNFILLED] = SAY_FAILS_UNFILLED};
    const Snapshot *now = &view->now;
    const Cell cell = now->verdict == VERDICT_UNFILLED ? first_open_hole(view) : now->cell;
    Narration told = {.what = SAY(view, WHAT[now->verdict],
                                  placement_text(now->choice.placement).text, cell_text(cell).text),
                      .why = explain_verdict(view),
                      .brief =
                          SAY(view, BRIEF_FILLED, now->lock.filled, view_lock(view)->hole_count)};
    if (view->grain == GRAIN_ATTEMPT && !view->trace->is_detour)
        told.what = SAY(view, SAY_IN_ATTEMPT, now->attempt, told.what.text);
    return told;
}

static Narration narrate_row(const View *view) {
    const Snapshot *now = &view->now;
    const int cells = now->lock.cells_seen - view->before.lock.cells_seen;
    const int filled = now->lock.filled - view->before.lock.filled;
    const bool fails = now->verdict != VERDICT_NONE;
    Narration told = now->event == EVENT_COMPARE ? narrate_compare(view)
                     : now->event == EVENT_STAMP ? narrate_stamp(view)
                                                 : narrate_check(view);
    told.brief = SAY(view, BRIEF_FILLED, now->lock.filled, view_lock(view)->hole_count);
    if (fails) {
        const Wording *what = now->verdict == VERDICT_CLASH ? SAY_ROW_CLASH : SAY_ROW_OPEN_HOLE;
        told.what = SAY(view, what, now->cell.row, cells, now->cell.col);
        return told;
    }
    const Wording *what = now->event == EVENT_COMPARE ? SAY_ROW_FITS
                          : now->event == EVENT_STAMP ? SAY_ROW_STAMPED
                                                      : SAY_ROW_CHECKED;
    const Wording *why = now->event == EVENT_COMPARE ? WHY_ROW_FITS
                         : now->event == EVENT_STAMP ? WHY_ROW_STAMPED
                                                     : WHY_CHECK_ONE;
    told.what = SAY(view, what, now->cell.row, cells);
    told.why = SAY(view, why, filled, now->lock.filled, view_lock(view)->hole_count);
    return told;
}

static Narration narrate_box(const View *view) {
    const LockTrace *own = lock_trace(view->trace);
    const Box box = own->lock.hole_box;
    const int64_t all = plan_size(&(Plan){.offsets = lock_touching_offsets(&own->lock)});
    if (own->lock.hole_count == 0)
        return (Narration){.what = SAY(view, SAY_NO_BOX), .why = SAY(view, WHY_HELD_CLEAR)};
    return (Narration){.what = SAY(view, SAY_BOX, box_height(box), box_width(box),
                                   pair_text(box.top, box.left).text),
                       .why = SAY(view, WHY_BOX, plan_size(&own->plan), all)};
}

static Narration narrate_end(const View *view) {
    const PackedLock *lock = view_lock(view);
    if (view->extent.attempts == 0)
        return (Narration){.what = SAY(view, SAY_SHUT),
                           .why = SAY(view, WHY_BOX_TOO_LARGE, box_height(lock->hole_box),
                                      box_width(lock->hole_box), lock->key_size)};
    Narration told = narrate_verdict(view);
    if (view->now.verdict == VERDICT_OPENS) {
        phrase_join(&told.why, " ", SAY(view, WHY_STOPS, view->extent.attempts).text);
        return told;
    }
    return (Narration){.what = SAY(view, SAY_SHUT),
                       .why = SAY(view, WHY_SHUT, view->extent.attempts, told.what.text)};
}

Narration narrate_lock(const View *view) {
    const PackedLock *lock = view_lock(view);
    if (view->is_end)
        return narrate_end(view);
    if (view->grain == GRAIN_ROW)
        return narrate_row(view);
    switch (view->now.event) {
    case EVENT_TRY:
        return (Narration){
            .what = SAY(view, SAY_TRY_PLACE, placement_text(view->now.choice.placement).text),
            .why = explain_try(view),
            .brief = SAY(view, BRIEF_ATTEMPT, view->now.attempt)};
    case EVENT_COMPARE:
        return narrate_compare(view);
    case EVENT_STAMP:
        return narrate_stamp(view);
    case EVENT_CHECK:
        return narrate_check(view);
    case EVENT_MATCH:
        return narrate_match(view);
    case EVENT_VERDICT:
        return narrate_verdict(view);
    case EVENT_BOX:
        return narrate_box(view);
    case EVENT_PACK:
        return (Narration){.what = SAY(view, SAY_PACK, lock->lock_size),
                           .why = SAY(view, WHY_PACK)};
    default:
        return (Narration){.what = SAY(view, SAY_LOCK_QUESTION, lock->key_size, lock->lock_size),
                           .why = SAY(view, WHY_LOCK_QUESTION, lock->hole_count)};
    }
}
