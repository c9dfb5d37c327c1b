/* What the boards that a program fails may have in common, beyond what a map shows. */
#include "solver/clocks/judge/parts.h"

typedef enum {
    SEVERAL_SOLUTIONS,
    SMALLEST_BOARD,
    PAST_SMALLEST,
    EVEN_BOARD,
    ODD_BOARD,
    /* A board has each of the rest if all its cheapest solutions do. */
    ALREADY_SOLVED,
    LAST_ROW_TURNS,
    THREE_TIMES,
    TRAIT_COUNT
} ClocksTrait;

const Wording *const CLOCKS_TRAIT_WORDS[TRAIT_COUNT + 1] = {
    [SEVERAL_SOLUTIONS] = T_SEVERAL_SOLUTIONS,
    [SMALLEST_BOARD] = T_SMALLEST_BOARD,
    [PAST_SMALLEST] = T_PAST_SMALLEST,
    [EVEN_BOARD] = T_EVEN_BOARD,
    [ODD_BOARD] = T_ODD_BOARD,
    [ALREADY_SOLVED] = T_ALREADY_SOLVED,
    [LAST_ROW_TURNS] = T_LAST_ROW_TURNS,
    [THREE_TIMES] = T_THREE_TIMES,
};

static Traits solution_traits(const Tour *tour) {
    const int size = tour->board->size;
    Traits traits = trait_if(tour->total == 0, ALREADY_SOLVED);
    for (int i = 0; i < size * size; i++) {
        const int row = i / size;
        const int times = tour->turns[row][i % size];
        traits |= trait_if(row == size - 1 && times > 0, LAST_ROW_TURNS) |
                  trait_if(times == QUARTERS - 1, THREE_TIMES);
    }
    return traits;
}

Traits clocks_traits(const Puzzle *puzzle) {
    const int size = puzzle->board.size;
    const int least = tour_cheapest(tour_begin(puzzle), tour_solves).total;
    int solutions = 0;
    Traits cheapest = UINT32_MAX;
    for (Tour tour = tour_begin(puzzle); tour_on(&tour);) {
        solutions += tour.solves;
        if (tour.solves && tour.total == least)
            cheapest &= solution_traits(&tour);
    }
    return cheapest | trait_if(solutions > 1, SEVERAL_SOLUTIONS) |
           trait_if(size == LEAST_JUDGED_BOARD, SMALLEST_BOARD) |
           trait_if(size > LEAST_JUDGED_BOARD, PAST_SMALLEST) |
           trait_if(size % 2 == 0, EVEN_BOARD) | trait_if(size % 2 == 1, ODD_BOARD);
}
