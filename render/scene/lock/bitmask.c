/* How `bitmask` is shown: the holes' box, and two rows as binary words under the lock's columns. */
#include "render/scene/lock/search.h"

/* The rows that the strip shows: those that were last matched, or at `pack` one of each. */
typedef struct {
    int key_row, lock_row;
    bool is_shown;
} RowPair;

static RowPair rows_shown(const View *view) {
    const PackedLock *lock = view_lock(view);
    const Snapshot *now = &view->now;
    if (now->event != EVENT_PACK)
        return (RowPair){now->cell.row - now->choice.placement.row, now->cell.row,
                         shows_attempt(view) && now->lock.cells_seen > 0};
    int key_row = 0;
    while (key_row < lock->key_size - 1 && !lock->keys[0][key_row])
        key_row++;
    return (RowPair){key_row, lock->hole_box.top, true};
}

/* The key always covers the holes' box, which keeps it close. */
static int overhang(const PackedLock *lock) {
    const Box box = lock->hole_box;
    const int before = lock->key_size - 1 - min_int(box.bottom, box.right);
    const int after = max_int(box.top, box.left) + lock->key_size - lock->lock_size;
    return max_int(0, max_int(before, after));
}

static Rect lock_row_rect(const Board *board, int row) {
    return lattice_span(board->lattice, row, 0, 1, board->lock->lock_size);
}

static void draw_overlay(const Board *board) {
    const View *view = board->view;
    const Snapshot *now = &view->now;
    if (now->position > 0 && board->lock->hole_count > 0) {
        const double grown = now->event == EVENT_BOX ? ease(view->phase) : 1;
        const double beyond = (1 - grown) * board->lattice.cell;
        draw_dashed_frame(board->picture,
                          rect_inset(box_rect(board, board->lock->hole_box), -beyond, -beyond),
                          color_fade(board->theme->text, grown));
    }
    if (now->event == EVENT_PACK) {
        const RowPair rows = rows_shown(view);
        draw_focus_frame(board, lock_row_rect(board, rows.lock_row), board->theme->accent);
        draw_focus_frame(board,
                         lattice_span(board->lattice, board->pose.row + rows.key_row,
                                      board->pose.col, 1, board->lock->key_size),
                         board->theme->key);
    }
    draw_comparison(board, now->event == EVENT_MATCH ? lock_row_rect(board, now->cell.row)
                                                     : cells_in_focus(board));
}

static Rect bit_rect(const Board *board, Rect line, double col) {
    const Rect cell = lattice_cell(board->lattice, 0, col);
    return (Rect){cell.x, line.y, cell.w, line.h};
}

/* With a clear `ink` it is a bit that has been cut off. */
static void draw_bit(const Board *board, Rect cell, bool is_set, Color ink) {
    const Theme *theme = board->theme;
    const double seam = fmin(2, cell.w * 0.05);
    const bool is_lit = is_set && ink.a > 0;
    if (ink.a > 0)
        draw_box(board->picture, rect_inset(cell, seam, 1.5), 2 * seam, is_lit ? ink : theme->tile);
    else
        draw_frame(board->picture, rect_inset(cell, seam, 1.5), 2 * seam, 1, theme->line);
    const double size = fmin(1.1 * board->view->text_size, cell.w * 1.2);
    if (cell.w >= SMALLEST_DETAILED)
        draw_digit(board->view, rect_centre(cell), is_set,
                   pen(FONT_CODE, size, is_lit ? theme->on_ink : theme->muted));
}

/* The key's row slides from column 0 to where the key is, and loses what hangs over. */
static void draw_bumps(const Board *board, Rect line, int key_row, double slid) {
    const PackedLock *lock = board->lock;
    const Snapshot *now = &board->view->now;
    const bool is_placed = now->attempt > 0;
    const uint64_t bits = lock->keys[is_placed ? now->choice.placement.rotation : 0][key_row];
    const double first = mix(0, board->pose.col, slid);
    for (int col = 0; is_placed && col < lock->lock_size; col++) {
        if (col + 1 <= first || col >= first + lock->key_size)
            draw_bit(board, bit_rect(board, line, col), false, board->theme->key);
    }
    for (int i = 0; i < lock->key_size; i++) {
        const bool is_cut = is_placed && (first + i < -0.5 || first + i > lock->lock_size - 0.5);
        draw_bit(board, bit_rect(board, line, first + i), bit_is_set(bits, i),
                 is_cut ? (Color){0} : board->theme->key);
    }
}

static void draw_name(const Board *board, Rect line, double col, const Wording *name, Color ink) {
    const View *view = board->view;
    const Point end = {bit_rect(board, line, col).x - 0.4 * view->text_size, rect_centre(line).y};
    draw_label(board->picture, end, SAY(view, name).text,
               flush_right(pen(FONT_REGULAR, view->text_size, ink)));
}

static void draw_strip(const Board *board, Rect area) {
    const View *view = board->view;
    const Theme *theme = board->theme;
    const RowPair rows = rows_shown(view);
    if (!rows.is_shown || (view->grain == GRAIN_ATTEMPT && board->reveal == 0))
        return;
    const double slid = view->now.event == EVENT_MATCH ? ease(view->phase * 1.6) : 1;
    const Rect upper = {area.x, area.y, area.w, area.h / 2};
    const Rect lower = {area.x, rect_bottom(upper), area.w, area.h / 2};
    const double first = view->now.attempt > 0 ? fmin(0, board->pose.col) : board->pose.col;
    draw_name(board, upper, first, L_BUMPS, theme->key);
    draw_bumps(board, upper, rows.key_row, slid);
    draw_name(board, lower, view->now.attempt > 0 ? first : 0, L_HOLES, theme->accent);
    for (int col = 0; col < board->lock->lock_size; col++)
        draw_bit(board, bit_rect(board, lower, col),
                 bit_is_set(board->lock->holes[rows.lock_row], col), theme->accent);
    if (view->now.lock.key_bits != view->now.lock.hole_bits && slid == 1)
        draw_frame(board->picture, rect_inset(bit_rect(board, area, view->now.cell.col), -1, -1), 4,
                   2.5, theme->bad);
}

static Phrase explain_place(const View *view) {
    return SAY(view, view->trace->is_detour ? WHY_OWN_PLACE : WHY_BOX_COVERED);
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
    told.why = SAY(view, why, now->choice.placement.col, equal ? size : now->cell.col,
                   rows_shown(view).key_row);
    return told;
}

static Narration narrate_step(const View *view) {
    if (view->now.event != EVENT_PACK)
        return view->now.event == EVENT_BOX ? narrate_box(view) : narrate_match(view);
    return (Narration){.what = SAY(view, SAY_PACK, view_lock(view)->lock_size),
                       .why = SAY(view, WHY_PACK)};
}

const LockPresenter BITMASK_PRESENTER = {
    .presenter = {&METHOD_BITMASK, LOCK_PARTS, .listing = &LISTING_BITMASK, .title = TITLE_BITMASK},
    .overhang = overhang,
    .has_dropped = has_been_compared,
    .draw_overlay = draw_overlay,
    .draw_strip = draw_strip,
    .waiting_peg = L_UNCHECKED_BUMP,
    .holes_filled = L_HOLES_CHECKED,
    .explain_place = explain_place,
    .narrate_step = narrate_step,
    .finds_gaps = true,
    .rules_out = true,
};
