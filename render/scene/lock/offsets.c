/* How `offsets` is shown: a frame goes over the overlap, cell by cell. */
#include "render/scene/lock/search.h"

/* Only a lock with no holes has the key held clear of it. */
static int overhang(const PackedLock *lock) {
    return lock->key_size - (lock->hole_count > 0);
}

static void draw_overlay(const Board *board) {
    draw_comparison(board, cells_in_focus(board));
}

/* Each try teaches one of the ideas that the code needs, the one that this placement shows best. */
static Phrase explain_place(const View *view) {
    const Placement at = view->now.choice.placement;
    const int first = 1 - view_lock(view)->key_size;
    if (view->now.attempt == 1 && !view->trace->is_detour)
        return SAY(view, WHY_FIRST_OFFSET, first);
    if ((at.row < 0 || at.col < 0) && (at.row + at.col) % 2 != 0)
        return SAY(view, WHY_NEGATIVE, first);
    return SAY(view, WHY_LANDS, at.row, at.col);
}

static Narration narrate_compare(const View *view) {
    const bool has_hole = is_hole(view_lock(view), view->now.cell);
    const bool fits = view->now.verdict == VERDICT_NONE;
    const Wording *what =
        fits ? (has_hole ? SAY_FILLS : SAY_FITS) : (has_hole ? SAY_GAP : SAY_CLASH);
    const Wording *why =
        fits ? (has_hole ? WHY_FILLS : WHY_FITS) : (has_hole ? WHY_GAP : WHY_CLASH);
    const Narration told = {
        .what = SAY(view, what, cell_text(view->now.cell).text),
        .why = SAY(view, why, key_cell_text(view).text, lock_cell_text(view).text)};
    return view->grain == GRAIN_ROW ? narrate_row(view, told, SAY_ROW_FITS, WHY_ROW_FITS) : told;
}

const LockPresenter OFFSETS_PRESENTER = {
    .presenter = {&METHOD_OFFSETS, LOCK_PARTS, .listing = &LISTING_OFFSETS, .title = TITLE_OFFSETS},
    .overhang = overhang,
    .has_dropped = has_been_compared,
    .draw_overlay = draw_overlay,
    .waiting_peg = L_UNCHECKED_BUMP,
    .holes_filled = L_HOLES_CHECKED,
    .explain_place = explain_place,
    .narrate_step = narrate_compare,
    .finds_gaps = true,
};
