/* The row and column numbers of the lock, and the key's own. */
#include "render/scene/lock/board.h"

/* Along the grid's own edge, or past the other grid if that is in the way. */
static Rect ruler_beside(Rect own, Rect other, double margin, bool is_for_rows, bool comes_first) {
    const Rect edges[] = {own, rect_joining(own, other)};
    Rect ruler = own;
    for (int i = 0; i < COUNT_OF(edges); i++) {
        if (is_for_rows)
            ruler = (Rect){comes_first ? edges[i].x - margin : rect_right(edges[i]), own.y, margin,
                           own.h};
        else
            ruler = (Rect){own.x, comes_first ? edges[i].y - margin : rect_bottom(edges[i]), own.w,
                           margin};
        if (!rects_meet(rect_inset(ruler, 1, 1), other))
            break;
    }
    return ruler;
}

/* The larger grid decides, so a small key on a huge lock has fewer numbers and not smaller ones. */
static int stride_of(const Board *board) {
    return index_stride(board->lattice.cell,
                        max_int(board->lock->key_size, board->lock->lock_size));
}

BoardRulers board_rulers(const Board *board) {
    const Rect lock = lock_rect(board);
    const Rect key = key_rect(board);
    const double margin = board->margin;
    const bool is_key_left = board->pose.col < 0;
    const bool is_key_above = board->pose.row < 0;
    /* Side by side, both are numbered on top, unless their numbers are wider than their cells. */
    const bool is_apart = rect_right(key) + 1 < lock.x && stride_of(board) == 1;
    return (BoardRulers){
        .lock = {ruler_beside(lock, key, margin, true, !is_key_left),
                 ruler_beside(lock, key, margin, false, is_apart || !is_key_above)},
        .key = {ruler_beside(key, lock, margin, true, is_key_left),
                ruler_beside(key, lock, margin, false, is_apart || is_key_above)}};
}

static void draw_rulers(const Board *board, Rulers rulers, int size, Color ink) {
    draw_ruler(board->view, rulers.cols, size, stride_of(board), false, ink);
    draw_ruler(board->view, rulers.rows, size, stride_of(board), true, ink);
}

void draw_board_numbers(const Board *board) {
    const BoardRulers rulers = board_rulers(board);
    draw_rulers(board, rulers.lock, board->lock->lock_size, board->theme->muted);
    draw_rulers(board, rulers.key, board->lock->key_size, board->theme->key);
}

void draw_key_numbers(const Board *board) {
    const Rect key = key_rect(board);
    const Rulers rulers = {ruler_beside(key, key, board->margin, true, true),
                           ruler_beside(key, key, board->margin, false, true)};
    draw_rulers(board, rulers, board->lock->key_size, board->theme->key);
}
