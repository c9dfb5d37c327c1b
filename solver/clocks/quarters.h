/* A row of numbers mod 4 as two words, so that a whole row is added at once. Bit c of each word
 * belongs to column c. */
#pragma once

#include "solver/clocks/state.h"

typedef struct {
    uint32_t ones, twos;
} Quarters;

typedef struct {
    int size;
    Quarters rows[MAX_CLOCKS_SIZE];
} PackedClocks;

static inline Quarters quarters_add(Quarters a, Quarters b) {
    return (Quarters){a.ones ^ b.ones, a.twos ^ b.twos ^ (a.ones & b.ones)};
}

static inline Quarters quarters_times(Quarters a, int factor) {
    const Quarters once = factor & 1 ? a : (Quarters){0, 0};
    return (Quarters){once.ones, once.twos ^ (factor & 2 ? a.ones : 0)};
}

static inline Quarters quarters_subtract(Quarters a, Quarters b, int times) {
    return quarters_add(a, quarters_times(b, mod4(-times)));
}

static inline int quarters_at(Quarters a, int col) {
    return (int)((a.ones >> col & 1) | (a.twos >> col & 1) << 1);
}

/* `value` in one column, and 0 in the others. */
static inline Quarters quarters_single(int col, int value) {
    return (Quarters){(uint32_t)(value & 1) << col, (uint32_t)(value >> 1 & 1) << col};
}

Quarters quarters_pack(const uint8_t *values, int size);
ClockRow quarters_unpack(Quarters packed, int size);
void clocks_pack(const Grid *grid, PackedClocks *out);

/* Chases a top row down the board. Fills in `turns`, and returns what the last row then shows. */
Quarters quarters_chase(const PackedClocks *board, Quarters top_row, PackedClocks *turns);
/* The turns that such a chase takes. */
int quarters_chase_total(const PackedClocks *board, Quarters top_row);
