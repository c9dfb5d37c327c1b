#include "solver/clocks/quarters.h"

Quarters quarters_pack(const uint8_t *values, int size) {
    Quarters packed = {0, 0};
    for (int col = 0; col < size; col++)
        packed = quarters_add(packed, quarters_single(col, values[col]));
    return packed;
}

ClockRow quarters_unpack(Quarters packed, int size) {
    ClockRow row = {0};
    for (int col = 0; col < size; col++)
        row.at[col] = (uint8_t)quarters_at(packed, col);
    return row;
}

void clocks_pack(const Grid *grid, PackedClocks *out) {
    out->size = grid->size;
    for (int row = 0; row < grid->size; row++)
        out->rows[row] = quarters_pack(grid->cells[row], grid->size);
}

Quarters quarters_chase(const PackedClocks *board, Quarters top_row, PackedClocks *turns) {
    const uint32_t columns = (UINT32_C(1) << board->size) - 1;
    Quarters above = {0, 0};
    Quarters own = top_row;
    Quarters shown = {0, 0};
    turns->size = board->size;
    for (int row = 0; row < board->size; row++) {
        const Quarters from_left = {own.ones << 1 & columns, own.twos << 1 & columns};
        const Quarters from_right = {own.ones >> 1, own.twos >> 1};
        shown = quarters_add(quarters_add(quarters_add(board->rows[row], above), own),
                             quarters_add(from_left, from_right));
        above = turns->rows[row] = own;
        own = quarters_times(shown, QUARTERS - 1);
    }
    return shown;
}

int quarters_chase_total(const PackedClocks *board, Quarters top_row) {
    PackedClocks turns;
    quarters_chase(board, top_row, &turns);
    int total = 0;
    for (int row = 0; row < turns.size; row++)
        total +=
            __builtin_popcount(turns.rows[row].ones) + 2 * __builtin_popcount(turns.rows[row].twos);
    return total;
}
