/* Boards that find slips. Each is made from the turns that solve it, so it has a solution. */
#include <string.h>

#include "solver/clocks/judge/parts.h"

typedef enum {
    ANY_TURNS,
    FEW_TURNS,
    MANY_TURNS,
    MOST_TURNS,
    NO_TURNS,
    HALF_TURNS,
    TOP_ROW_ALONE,
    TOP_ROW_UNTURNED,
    TOP_ROW_BELOW_THREE,
    LAST_ROW_ALONE
} Pattern;

static int pick_turns(Rng *rng, Pattern pattern, int row, int size) {
    const int any = rng_below(rng, QUARTERS);
    switch (pattern) {
    case ANY_TURNS:
        break;
    case FEW_TURNS:
        return rng_below(rng, size * size) < 3 ? any : 0;
    case MANY_TURNS:
        return any | 2;
    case MOST_TURNS:
        return QUARTERS - 1;
    case NO_TURNS:
        return 0;
    case HALF_TURNS:
        return any & 2;
    case TOP_ROW_ALONE:
        return row == 0 ? any : 0;
    case TOP_ROW_UNTURNED:
        return row == 0 ? 0 : any;
    case TOP_ROW_BELOW_THREE:
        return row == 0 ? rng_below(rng, QUARTERS - 1) : any;
    case LAST_ROW_ALONE:
        return row == size - 1 ? any : 0;
    }
    return any;
}

void board_solved_by(const Grid *turns, Grid *out) {
    const int size = turns->size;
    ClockGrid hands = {0};
    for (int i = 0; i < size * size; i++)
        clocks_turn(&hands, size, (Cell){i / size, i % size}, -turns->cells[i / size][i % size]);
    *out = (Grid){.size = size};
    for (int row = 0; row < size; row++)
        memcpy(out->cells[row], hands.rows[row].at, (size_t)size);
}

static void make_board(Rng *rng, int size, Pattern pattern, Puzzle *out) {
    Grid turns = {.size = size};
    for (int i = 0; i < size * size; i++)
        turns.cells[i / size][i % size] = (uint8_t)pick_turns(rng, pattern, i / size, size);
    board_solved_by(&turns, &out->board);
}

/* The lengths of the two tables have no common factor, so every size meets every pattern. At sizes
 * 4 and 5 a board has several solutions. */
void make_small_board(Rng *rng, int index, Puzzle *out) {
    static const int SIZES[] = {4, 2, 3, 4, 3, 2, 4, 3, 5, 4, 3};
    static const Pattern PATTERNS[] = {
        FEW_TURNS,  ANY_TURNS,      TOP_ROW_UNTURNED, FEW_TURNS,  ANY_TURNS,  TOP_ROW_BELOW_THREE,
        MANY_TURNS, ANY_TURNS,      TOP_ROW_ALONE,    FEW_TURNS,  HALF_TURNS, ANY_TURNS,
        NO_TURNS,   LAST_ROW_ALONE, ANY_TURNS,        MOST_TURNS, FEW_TURNS,  ANY_TURNS,
    };
    make_board(rng, SIZES[index % COUNT_OF(SIZES)], PATTERNS[index % COUNT_OF(PATTERNS)], out);
}

void make_large_board(Rng *rng, int index, Puzzle *out) {
    static const struct {
        int size;
        Pattern pattern;
    } LARGE[LARGE_BOARDS] = {{6, FEW_TURNS}, {6, MANY_TURNS}, {6, ANY_TURNS}, {6, TOP_ROW_UNTURNED},
                             {7, FEW_TURNS}, {7, ANY_TURNS},  {8, ANY_TURNS}, {8, MOST_TURNS}};
    make_board(rng, LARGE[index].size, LARGE[index].pattern, out);
}
