/* The rules of Lock and Key, with each row as one machine word: bit c is column c. */
#pragma once

#include "solver/lock/state.h"

typedef struct {
    int key_size, lock_size;
    int hole_count;
    Box hole_box;     /* empty if there are no holes */
    uint64_t columns; /* a bit for each column of the lock */
    uint64_t holes[MAX_LOCK_SIZE];
    uint64_t keys[ROTATIONS][MAX_LOCK_SIZE];
} PackedLock;

void lock_pack(const Puzzle *puzzle, PackedLock *out);

/* Where a cell of a key goes in that many quarter turns clockwise. */
Cell key_turn_cell(Cell cell, int key_size, int rotation);

/* A row as binary digits, with column 0 first. */
Phrase bits_text(uint64_t word, int size);

/* The lowest `count` bits, for a count from 0 to 64. */
static inline uint64_t low_bits(int count) {
    return count >= MAX_LOCK_SIZE ? UINT64_MAX : (UINT64_C(1) << count) - 1;
}

/* The lock's cells that lie under the key. */
static inline Box lock_overlap(const PackedLock *lock, Placement at) {
    return (Box){.top = max_int(at.row, 0),
                 .left = max_int(at.col, 0),
                 .bottom = min_int(at.row + lock->key_size, lock->lock_size) - 1,
                 .right = min_int(at.col + lock->key_size, lock->lock_size) - 1};
}

/* The key's bumps that lie on one row of the lock, in the lock's columns. */
static inline uint64_t lock_bumps_over(const PackedLock *lock, Placement at, int row) {
    /* C leaves a shift by a whole word undefined. */
    if (row < at.row || row >= at.row + lock->key_size || at.col <= -MAX_LOCK_SIZE ||
        at.col >= MAX_LOCK_SIZE)
        return 0;
    const uint64_t bumps = lock->keys[at.rotation][row - at.row];
    return (at.col >= 0 ? bumps << at.col : bumps >> -at.col) & lock->columns;
}

/* Held here, the key touches nothing. */
static inline Placement lock_clear_placement(int key_size) {
    return (Placement){.rotation = 0, .row = -key_size, .col = -key_size};
}
