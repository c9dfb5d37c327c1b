#include "solver/lock/rules.h"

enum { BYTE_BITS = 8 };

/* Compilers make one load of this. */
static inline uint64_t eight_cells(const uint8_t *cells) {
    return (uint64_t)cells[0] | (uint64_t)cells[1] << 8 | (uint64_t)cells[2] << 16 |
           (uint64_t)cells[3] << 24 | (uint64_t)cells[4] << 32 | (uint64_t)cells[5] << 40 |
           (uint64_t)cells[6] << 48 | (uint64_t)cells[7] << 56;
}

static uint64_t pack_row(const Grid *grid, int row) {
    /* The product lines up the lowest bit of each byte in its top byte. */
    const uint64_t gather = UINT64_C(0x0102040810204080);
    uint64_t word = 0;
    for (int col = 0; col < grid->size; col += BYTE_BITS)
        word |= eight_cells(&grid->cells[row][col]) * gather >> 56 << col;
    return word;
}

/* Eight rows, each shifted one bit further, leave a piece of a column in each byte. */
static void pack_columns(const Grid *grid, uint64_t columns[MAX_GRID_SIZE]) {
    for (int col = 0; col < grid->size; col += BYTE_BITS) {
        for (int i = 0; i < BYTE_BITS; i++)
            columns[col + i] = 0;
        for (int row = 0; row < grid->size; row += BYTE_BITS) {
            uint64_t pieces = 0;
            for (int i = 0; i < BYTE_BITS; i++)
                pieces |= eight_cells(&grid->cells[row + i][col]) << i;
            for (int i = 0; i < BYTE_BITS; i++)
                columns[col + i] |= (pieces >> BYTE_BITS * i & 0xFF) << row;
        }
    }
}

static inline uint64_t swap_neighbours(uint64_t word, uint64_t lower, int distance) {
    return (word & lower) << distance | (word >> distance & lower);
}

static inline uint64_t mirror(uint64_t word, int size) {
    word = swap_neighbours(__builtin_bswap64(word), UINT64_C(0x0F0F0F0F0F0F0F0F), 4);
    word = swap_neighbours(word, UINT64_C(0x3333333333333333), 2);
    return swap_neighbours(word, UINT64_C(0x5555555555555555), 1) >> (MAX_LOCK_SIZE - size);
}

static void pack_keys(const Grid *key, uint64_t keys[ROTATIONS][MAX_LOCK_SIZE]) {
    uint64_t columns[MAX_GRID_SIZE];
    pack_columns(key, columns);
    for (int i = 0, opposite = key->size - 1; i < key->size; i++, opposite--) {
        keys[0][i] = pack_row(key, i);
        keys[1][i] = mirror(columns[i], key->size);
        keys[2][opposite] = mirror(keys[0][i], key->size);
        keys[3][opposite] = columns[i];
    }
}

void lock_pack(const Puzzle *puzzle, PackedLock *out) {
    out->key_size = puzzle->key.size;
    out->lock_size = puzzle->board.size;
    out->columns = low_bits(out->lock_size);
    pack_keys(&puzzle->key, out->keys);

    out->hole_count = 0;
    out->hole_box = (Box){.bottom = -1, .right = -1};
    uint64_t holed_columns = 0;
    for (int row = 0; row < out->lock_size; row++) {
        const uint64_t holes = out->holes[row] = ~pack_row(&puzzle->board, row) & out->columns;
        if (!holes)
            continue;
        if (!holed_columns)
            out->hole_box.top = row;
        out->hole_box.bottom = row;
        out->hole_count += __builtin_popcountll(holes);
        holed_columns |= holes;
    }
    if (holed_columns) {
        out->hole_box.left = __builtin_ctzll(holed_columns);
        out->hole_box.right = MAX_LOCK_SIZE - 1 - __builtin_clzll(holed_columns);
    }
}

Cell key_turn_cell(Cell cell, int key_size, int rotation) {
    for (int turn = 0; turn < rotation; turn++)
        cell = (Cell){cell.col, key_size - 1 - cell.row};
    return cell;
}

Phrase bits_text(uint64_t word, int size) {
    Phrase digits = {""};
    for (int col = 0; col < size; col++)
        digits.text[col] = bit_is_set(word, col) ? '1' : '0';
    return digits;
}
