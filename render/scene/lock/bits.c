/* bitmask's three binary words: the key's row, that row shifted, and the lock's holes. */
#include "render/scene/lock/parts.h"

typedef struct {
    const Wording *name;
    uint64_t bits;
    int length;
    double shift; /* in columns */
    Color ink;
} BitRow;

static void draw_bit_row(const View *view, Lattice lattice, int line, BitRow bits, int fault) {
    const Theme *theme = view->theme;
    for (int col = 0; col < bits.length; col++) {
        const Rect cell = lattice_cell(lattice, line, col + bits.shift);
        const bool is_set = bit_is_set(bits.bits, col);
        draw_box(view->picture, rect_inset(cell, cell.w * 0.05, cell.w * 0.05), cell.w * 0.14,
                 is_set ? bits.ink : theme->tile);
        draw_digit(view, rect_centre(cell), is_set,
                   pen(FONT_CODE, cell.w * 0.76, is_set ? theme->on_ink : theme->muted));
    }
    if (fault >= 0)
        draw_frame(view->picture, rect_inset(lattice_span(lattice, line - 1, fault, 2, 1), -1, -1),
                   3, 2.5, theme->bad);
}

void draw_bit_rows(const View *view, Rect area) {
    const Theme *theme = view->theme;
    const PackedLock *lock = view_lock(view);
    const Snapshot *now = &view->now;
    const Placement at = now->choice.placement;
    const bool is_matched = now->attempt > 0 && now->lock.cells_seen > 0;
    if (now->event != EVENT_PACK && !is_matched)
        return;

    /* `pack` shows a row of each, and a `match` the two that meet. */
    const int row = is_matched ? now->cell.row : lock->hole_box.top;
    const uint64_t key_row =
        lock->keys[at.rotation][is_matched ? row - at.row : lock->key_size - 1];
    const double sliding = now->event == EVENT_MATCH ? 1 - ease(view->phase * 1.6) : 0;
    const BitRow rows[] = {
        {L_KEY_ROW, key_row, lock->key_size, 0, theme->key},
        {L_SHIFTED, now->lock.key_bits, is_matched ? lock->lock_size : 0, -at.col * sliding,
         theme->key},
        {L_HOLES_ROW, lock->holes[row], lock->lock_size, 0, theme->accent},
    };
    const int numbers[] = {is_matched ? row - at.row : lock->key_size - 1, at.col, row};

    const int columns = max_int(lock->key_size, lock->lock_size);
    const double names_width = fmin(150, area.w * 0.42);
    const double cell = fmin(area.h / COUNT_OF(rows), (area.w - names_width) / columns);
    const Rect used = rect_around(rect_centre(area), names_width + columns * cell, area.h);
    const Lattice lattice = {{used.x + names_width, rect_centre(area).y - 1.5 * cell}, cell};
    const double pitch = clamp(cell, 14, area.h / COUNT_OF(rows));
    const bool differs = is_matched && now->lock.key_bits != now->lock.hole_bits && sliding == 0;
    for (int line = 0; line < COUNT_OF(rows); line++) {
        if (rows[line].length == 0)
            continue;
        const Rect name = {used.x, rect_centre(area).y + (line - 1.5) * pitch, names_width - 10,
                           pitch};
        draw_text(view->picture, name, SAY(view, rows[line].name, numbers[line]).text,
                  flush_right(pen(FONT_REGULAR, fmin(15, pitch * 0.8), theme->muted)));
        const Rect outer = picture_clip(view->picture, (Rect){lattice.origin.x - 3, area.y - 3,
                                                              columns * cell + 6, area.h + 6});
        draw_bit_row(view, lattice, line, rows[line], line == 2 && differs ? now->cell.col : -1);
        picture_clip(view->picture, outer);
    }
}
