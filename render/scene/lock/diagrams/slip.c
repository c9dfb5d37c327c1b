/* The placement that a wrong program gets wrong, with what its slip adds. */
#include "render/scene/lock/diagrams/diagrams.h"

static PackedLock mirror_of(const PackedLock *lock, int rotation) {
    PackedLock mirrored = *lock;
    for (int row = 0; row < lock->key_size; row++) {
        mirrored.keys[0][row] = 0;
        for (int col = 0; col < lock->key_size; col++)
            mirrored.keys[0][row] |= (uint64_t)bit_is_set(lock->keys[rotation][row], col)
                                     << (lock->key_size - 1 - col);
    }
    return mirrored;
}

void draw_slip_sight(const Board *board) {
    const Slip *slip = board->view->scene->slip;
    if (slip->sight == SIGHT_HOLE_BOX)
        draw_dashed_frame(board->picture, box_rect(board, board->lock->hole_box),
                          board->theme->accent);
}

void draw_deciding_placement(const View *view, Rect area) {
    const bool is_mirrored = view->scene->slip->sight == SIGHT_MIRROR;
    Placement at = view->now.choice.placement;
    const Fault fault = worst_fault(view_lock(view), at);
    const Wording *title = is_mirrored                      ? L_MIRROR_FITS
                           : fault.verdict == VERDICT_OPENS ? L_OPENS_HERE
                           : view->scene->slip->story       ? L_FAILS_HERE
                                                            : L_NEAREST_MISS;
    draw_picture_title(view, &area, SAY(view, title, placement_text(at).text).text);
    const PackedLock lock =
        is_mirrored ? mirror_of(view_lock(view), at.rotation) : *view_lock(view);
    at.rotation = is_mirrored ? 0 : at.rotation;
    const Rect cells = cells_in_use(&lock, pose_at(at));
    area.h = fmin(area.h, area.w * cells.h / cells.w); /* it stays under its title */
    const Lattice fitted =
        lattice_fit(rect_inset(area, 3, 3), cells.h, cells.w, largest_cell(view));
    const Rect origin = lattice_cell(fitted, -cells.y, -cells.x);
    Board board = board_on(view, (Lattice){{origin.x, origin.y}, fitted.cell}, pose_at(at));
    board.lock = &lock;
    draw_key_on_lock(&board, NULL);
    draw_slip_sight(&board);
    if (!is_mirrored)
        draw_fault(&board, fault);
}
