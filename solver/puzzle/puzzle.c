#include "solver/puzzle/puzzle.h"

#include <string.h>

static bool grid_equal(const Grid *a, const Grid *b) {
    return a->size == b->size && memcmp(a->cells, b->cells, sizeof a->cells) == 0;
}

bool puzzle_equal(const Puzzle *a, const Puzzle *b) {
    return a->type == b->type && grid_equal(&a->key, &b->key) && grid_equal(&a->board, &b->board);
}

void grid_resize(Grid *grid, int size, uint8_t filler) {
    assert(size >= 0 && size <= MAX_GRID_SIZE);
    for (int row = 0; row < MAX_GRID_SIZE; row++) {
        for (int col = 0; col < MAX_GRID_SIZE; col++) {
            const int reach = max_int(row, col);
            if (reach >= size)
                grid->cells[row][col] = 0;
            else if (reach >= grid->size)
                grid->cells[row][col] = filler;
        }
    }
    grid->size = size;
}
