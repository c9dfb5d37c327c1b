#include "solver/puzzle.h"

#include <string.h>

#include "solver/error.h"

const char *const PUZZLE_NAMES[PUZZLE_KIND_COUNT] = {"lock", "clocks"};

const Wording *puzzle_title(PuzzleKind kind) {
    return kind == PUZZLE_LOCK ? W_LOCK_AND_KEY : W_CLOCK_HANDS;
}

int puzzle_max_size(PuzzleKind kind) {
    return kind == PUZZLE_LOCK ? MAX_LOCK_SIZE : MAX_CLOCKS_SIZE;
}

static bool grid_equal(const Grid *a, const Grid *b) {
    return a->size == b->size && memcmp(a->cells, b->cells, sizeof a->cells) == 0;
}

bool puzzle_equal(const Puzzle *a, const Puzzle *b) {
    return a->kind == b->kind && grid_equal(&a->key, &b->key) && grid_equal(&a->board, &b->board);
}

void grid_resize(Grid *grid, int size, uint8_t filler) {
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
