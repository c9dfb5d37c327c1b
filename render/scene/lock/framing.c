/* How large a board is drawn, and where. The lock and the whole key are always in view. */
#include "render/scene/lock/board.h"

Board board_on(const View *view, Lattice lattice, Pose pose) {
    return (Board){.view = view,
                   .picture = view->picture,
                   .theme = view->theme,
                   .lock = view_lock(view),
                   .lattice = lattice,
                   .pose = pose,
                   .margin = 1.6 * view->text_size,
                   .reveal = 1};
}

Rect cells_in_use(const PackedLock *lock, Pose pose) {
    return rect_joining((Rect){0, 0, lock->lock_size, lock->lock_size},
                        (Rect){pose.col, pose.row, lock->key_size, lock->key_size});
}

Board board_framing(const View *view, Rect area, Rect cells, Pose pose) {
    Board board = board_on(view, (Lattice){0}, pose);
    board.margin = fmin(board.margin, 0.2 * fmin(area.w, area.h));
    /* A bare board is cropped, so it may as well fill the picture. */
    const double largest = view->detail == DETAIL_BARE ? INFINITY : largest_cell(view);
    const Lattice fitted =
        lattice_fit(rect_inset(area, board.margin, board.margin), cells.h, cells.w, largest);
    const Rect origin = lattice_cell(fitted, -cells.y, -cells.x);
    board.lattice = (Lattice){{origin.x, origin.y}, fitted.cell};
    return board;
}

/* Where the lock starts on one axis: in the middle, unless the key needs it to give way. */
static double give_way(double room, double lock_size, double used_start, double used_size) {
    return clamp((room - lock_size) / 2, -used_start, room - used_start - used_size);
}

Board board_following(const View *view, Rect area, Pose pose, Point overhang) {
    const PackedLock *lock = view_lock(view);
    const Rect used = cells_in_use(lock, pose);
    Board board = board_framing(view, area, used, pose);
    const Rect room = rect_inset(area, board.margin, board.margin);
    /* Where one size for every offset would be too small to read, each gets the best it can. */
    const double steady =
        fmin(room.w / (lock->lock_size + overhang.x), room.h / (lock->lock_size + overhang.y));
    const double cell = fmin(board.lattice.cell, fmax(steady, 2.2 * view->text_size));
    const double side = lock->lock_size * cell;
    board.lattice = (Lattice){{room.x + give_way(room.w, side, used.x * cell, used.w * cell),
                               room.y + give_way(room.h, side, used.y * cell, used.h * cell)},
                              cell};
    return board;
}

Box cells_seen(const Board *board, Box box) {
    const Rect clip = board->picture->clip;
    const Hotspot cells = {.lattice = board->lattice};
    if (board->lattice.cell <= 0)
        return (Box){0, 0, -1, -1};
    const Cell first = hotspot_cell(&cells, (Point){clip.x, clip.y});
    const Cell last = hotspot_cell(&cells, (Point){rect_right(clip), rect_bottom(clip)});
    return (Box){max_int(box.top, first.row), max_int(box.left, first.col),
                 min_int(box.bottom, last.row), min_int(box.right, last.col)};
}
