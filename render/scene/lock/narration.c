/* What every lock's search says: its start, its tries, its verdicts and its end. */
#include "render/scene/lock/search.h"

Phrase key_cell_text(const View *view) {
    const Placement at = view->now.choice.placement;
    return phrase_printf("key[%d][%d]", view->now.cell.row - at.row, view->now.cell.col - at.col);
}

Phrase lock_cell_text(const View *view) {
    const Placement at = view->now.choice.placement;
    const Cell cell = view->now.cell;
    return phrase_printf("lock[%s+%d][%s+%d]", figure(at.row).text, cell.row - at.row,
                         figure(at.col).text, cell.col - at.col);
}

static Phrase explain_try(const View *view) {
    const PackedLock *lock = view_lock(view);
    const bool is_clear = box_is_empty(lock_overlap(lock, view->now.choice.placement));
    if (has_just_turned(view))
        return SAY(view, WHY_MADE_ONCE);
    if (is_clear && lock->hole_count == 0)
        return SAY(view, WHY_HELD_CLEAR);
    return is_clear && view->trace->is_detour ? SAY(view, WHY_NO_TOUCH)
                                              : lock_presenter(view)->explain_place(view);
}

static Narration narrate_try(const View *view) {
    Narration told = {.what =
                          SAY(view, SAY_TRY_PLACE, placement_text(view->now.choice.placement).text),
                      .brief = SAY(view, BRIEF_ATTEMPT, view->now.attempt)};
    Cell from;
    if (!follows_turn(view, &from)) {
        told.why = explain_try(view);
        return told;
    }
    const Phrase was = cell_text(from);
    const Phrase is = cell_text(key_turn_cell(from, view_lock(view)->key_size, 1));
    told.why = SAY(view, WHY_TURN, was.text, is.text);
    phrase_join(&told.brief, " ", SAY(view, BRIEF_TURN, was.text, is.text).text);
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
    Phrase why = now->lock.filled ? SAY(view, WHY_SOME_FILLED, now->lock.filled, holes)
                                  : SAY(view, WHY_NONE_FILLED);
    phrase_join(&why, " ", SAY(view, WHY_EVERY_HOLE).text);
    return why;
}

static Phrase holes_so_far(const View *view) {
    return SAY(view, BRIEF_FILLED, view->now.lock.filled, view_lock(view)->hole_count);
}

Narration narrate_verdict(const View *view) {
    const Snapshot *now = &view->now;
    Narration told = {
        .what = outcome_text(view, now->choice.placement, (Fault){now->verdict, step_cell(view)}),
        .why = explain_verdict(view),
        .brief = holes_so_far(view)};
    if (view->grain == GRAIN_ATTEMPT && !view->trace->is_detour)
        told.what = SAY(view, SAY_IN_ATTEMPT, now->attempt, told.what.text);
    return told;
}

Narration narrate_row(const View *view, Narration last, const Wording *what, const Wording *why) {
    const Snapshot *now = &view->now;
    const int cells = now->lock.cells_seen - view->before.lock.cells_seen;
    last.brief = holes_so_far(view);
    if (now->verdict != VERDICT_NONE) {
        last.what = SAY(view, now->verdict == VERDICT_CLASH ? SAY_ROW_CLASH : SAY_ROW_OPEN_HOLE,
                        now->cell.row, now->cell.col);
        return last;
    }
    last.what = SAY(view, what, now->cell.row, cells);
    last.why = SAY(view, why, now->lock.filled, view_lock(view)->hole_count);
    return last;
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
    switch (view->now.event) {
    case EVENT_NONE:
        return (Narration){.what = SAY(view, SAY_LOCK_QUESTION, lock->key_size, lock->lock_size),
                           .why = SAY(view, WHY_LOCK_QUESTION, lock->key_size, lock->lock_size)};
    case EVENT_TRY:
        return narrate_try(view);
    case EVENT_VERDICT:
        return narrate_verdict(view);
    default:
        return lock_presenter(view)->narrate_step(view);
    }
}
