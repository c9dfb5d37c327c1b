/* The common mistakes, as the programs that make them would answer. */
#include <string.h>

#include "solver/clocks/judge/parts.h"

static bool anything(const Tour *tour) {
    (void)tour;
    return true;
}

static bool is_first(const Tour *tour) {
    return tour->visited == 1;
}

static bool solves_first(const Tour *tour) {
    return tour->solves && is_first(tour);
}

static bool solves_without_three(const Tour *tour) {
    return tour->solves && !memchr(tour->turns[0], QUARTERS - 1, (size_t)tour->board->size);
}

static bool clears_last_row(const Tour *tour) {
    return tour->clears_last_row;
}

/* For a mistake that misses the right attempt, which is then the one to show. */
static Slip miss(const Puzzle *puzzle, bool turns_above, bool (*accepts)(const Tour *tour)) {
    Tour tour = tour_begin(puzzle);
    tour.turns_above = turns_above;
    const Tour best = tour_cheapest(tour, accepts);
    return slip_at(puzzle, NULL, tour_answer(&best));
}

static Slip top_row(const Puzzle *puzzle) {
    return miss(puzzle, false, solves_first);
}

static Slip top_row_unchecked(const Puzzle *puzzle) {
    return miss(puzzle, false, is_first);
}

static Slip three_choices(const Puzzle *puzzle) {
    return miss(puzzle, false, solves_without_three);
}

static Slip turns_above(const Puzzle *puzzle) {
    return miss(puzzle, true, clears_last_row);
}

static Slip turns_above_all_checked(const Puzzle *puzzle) {
    return miss(puzzle, true, tour_solves);
}

static Slip last_row(const Puzzle *puzzle) {
    const Tour best = tour_cheapest(tour_begin(puzzle), anything);
    return slip_at(puzzle, &best.choice, tour_answer(&best));
}

static Slip first_solution(const Puzzle *puzzle) {
    Tour tour = tour_begin(puzzle);
    while (tour_on(&tour) && !tour.solves)
        continue;
    return slip_at(puzzle, &tour.choice, tour_answer(&tour));
}

/* A loop over one number often takes the leftmost clock as its lowest digit. */
static Slip first_solution_from_the_right(const Puzzle *puzzle) {
    Tour first = tour_begin(puzzle);
    int64_t least = INT64_MAX;
    for (Tour tour = first; tour_on(&tour);) {
        int64_t number = 0;
        for (int col = puzzle->board.size - 1; col >= 0; col--)
            number = number * QUARTERS + tour.turns[0][col];
        if (tour.solves && number < least) {
            least = number;
            first = tour;
        }
    }
    return slip_at(puzzle, &first.choice, tour_answer(&first));
}

const Mistake CLOCKS_MISTAKES[] = {
    {"mistake-top-row", top_row},
    {"mistake-top-row", top_row_unchecked},
    {"mistake-last-row", last_row},
    {"mistake-first-solution", first_solution},
    {"mistake-first-solution", first_solution_from_the_right},
    {"mistake-three-choices", three_choices},
    {"mistake-turns-above", turns_above},
    {"mistake-turns-above", turns_above_all_checked},
    {0},
};
