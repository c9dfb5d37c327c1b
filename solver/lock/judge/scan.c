#include "solver/lock/judge/parts.h"

bool key_cell_over(const Grid *key, Placement at, Cell cell, Cell *out) {
    const Cell turned = {cell.row - at.row, cell.col - at.col};
    *out = key_turn_cell(turned, key->size, (ROTATIONS - at.rotation) % ROTATIONS);
    return box_holds((Box){0, 0, key->size - 1, key->size - 1}, turned.row, turned.col);
}

Grid key_transposed(const Grid *key) {
    Grid transposed = {.size = key->size};
    for (int row = 0; row < key->size; row++) {
        for (int col = 0; col < key->size; col++)
            transposed.cells[col][row] = key->cells[row][col];
    }
    return transposed;
}

Scan scan_begin(const Puzzle *puzzle) {
    Scan scan = {.puzzle = puzzle, .holes = grid_count(&puzzle->board, HOLE)};
    const int size = puzzle->key.size;
    for (int rotation = 0; rotation < ROTATIONS; rotation++) {
        for (int i = 0; i < size * size; i++) {
            const Cell to = key_turn_cell((Cell){i / size, i % size}, size, rotation);
            scan.keys[rotation][to.row][to.col] = puzzle->key.cells[i / size][i % size];
        }
    }
    return scan;
}

static void compare_overlap(Scan *scan) {
    const Grid *key = &scan->puzzle->key;
    const Grid *lock = &scan->puzzle->board;
    const Placement at = scan->at;
    int clashes = 0, gaps = 0, filled = 0;
    for (int row = max_int(at.row, 0); row < min_int(at.row + key->size, lock->size); row++) {
        for (int col = max_int(at.col, 0); col < min_int(at.col + key->size, lock->size); col++) {
            const bool is_bump = scan->keys[at.rotation][row - at.row][col - at.col] == BUMP;
            const bool is_hole = lock->cells[row][col] == HOLE;
            clashes += is_bump & !is_hole;
            gaps += !is_bump & is_hole;
            filled += is_bump & is_hole;
        }
    }
    scan->clashes = clashes;
    scan->gaps = gaps;
    scan->unfilled = scan->holes - filled;
}

bool scan_on(Scan *scan) {
    const int first = 1 - scan->puzzle->key.size;
    const int offsets = scan->puzzle->board.size - first;
    const int place = scan->visited / ROTATIONS;
    if (place == offsets * offsets)
        return false;
    scan->at = (Placement){.rotation = scan->visited++ % ROTATIONS,
                           .row = first + place / offsets,
                           .col = first + place % offsets};
    compare_overlap(scan);
    return true;
}

int count_openings(const Puzzle *puzzle) {
    int count = 0;
    for (Scan scan = scan_begin(puzzle); scan_on(&scan);)
        count += scan_opens(&scan);
    return count;
}
