/* The enlarged board of `padded`, which its diagram and its question also show. */
#pragma once

#include "render/scene/lock/board.h"

static inline int pad_of(const PackedLock *lock) {
    return max_int(lock->key_size, lock->lock_size);
}

/* Those of the board's cells that lie in the box. */
void draw_padded_cells(const Board *board, Box box);
/* As in board[3+1][3−2]. */
Phrase padded_cell_text(const PackedLock *lock, Cell cell);
