#include "solver/clocks/judge/parts.h"

/* Where a clock's hand is, after the turns in its own row and the row above. */
static uint8_t hand_at(const Tour *tour, int row, int col) {
    const uint8_t *turns = tour->turns[row];
    return mod4(tour->board->cells[row][col] + turns[col] + (col > 0 ? turns[col - 1] : 0) +
                (col + 1 < tour->board->size ? turns[col + 1] : 0) +
                (row > 0 ? tour->turns[row - 1][col] : 0));
}

bool tour_on(Tour *tour) {
    const int size = tour->board->size;
    if (tour->visited == top_row_count(size))
        return false;
    tour->choice.top_row = top_row_of(tour->visited++, size);
    tour->total = 0;
    tour->clears_last_row = tour->solves = true;
    for (int row = 0; row < size; row++) {
        for (int col = 0; col < size; col++) {
            uint8_t times = tour->choice.top_row.at[col];
            if (row > 0) {
                const uint8_t above = hand_at(tour, row - 1, col);
                times = tour->turns_above ? above : mod4(-above);
                tour->solves &= mod4(above + times) == 0;
            }
            tour->turns[row][col] = times;
            tour->total += times;
        }
    }
    for (int col = 0; col < size; col++)
        tour->clears_last_row &= hand_at(tour, size - 1, col) == 0;
    tour->solves &= tour->clears_last_row;
    return true;
}

Tour tour_cheapest(Tour tour, bool (*accepts)(const Tour *tour)) {
    Tour best = tour;
    while (tour_on(&tour)) {
        if (accepts(&tour) && (best.visited == 0 || tour.total < best.total))
            best = tour;
    }
    return best;
}

bool tour_solves(const Tour *tour) {
    return tour->solves;
}

Answer tour_answer(const Tour *tour) {
    return tour->visited ? (Answer){ANSWER_NUMBER, tour->total}
                         : (Answer){.kind = ANSWER_NO_SOLUTION};
}
