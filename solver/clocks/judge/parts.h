/* What the files of the clocks' Judge share. */
#pragma once

#include "solver/clocks/judge/words.def"
#include "solver/clocks/rules.h"
#include "solver/puzzle/judge.h"

enum { LEAST_JUDGED_BOARD = 2, MOST_JUDGED_BOARD = 8 };

/* Chases every top row down the board, in the order of `chase`:
 * for (Tour tour = tour_begin(puzzle); tour_on(&tour);) */
typedef struct {
    const Grid *board;
    bool turns_above; /* the mistake: a clock turns `above` times, not 4 − above */
    int64_t visited;
    Choice choice;
    uint8_t turns[MOST_JUDGED_BOARD][MOST_JUDGED_BOARD];
    int total;
    bool clears_last_row, solves;
} Tour;

static inline Tour tour_begin(const Puzzle *puzzle) {
    return (Tour){.board = &puzzle->board};
}

bool tour_on(Tour *tour);
/* The first of the cheapest chases that are accepted. Its `visited` is 0 if none is. */
Tour tour_cheapest(Tour tour, bool (*accepts)(const Tour *tour));
bool tour_solves(const Tour *tour);
Answer tour_answer(const Tour *tour);

/* The board that these turns solve. */
void board_solved_by(const Grid *turns, Grid *out);
void make_small_board(Rng *rng, int index, Puzzle *out);
enum { LARGE_BOARDS = 8 };
void make_large_board(Rng *rng, int index, Puzzle *out);

extern const Mistake CLOCKS_MISTAKES[];

extern const Wording *const CLOCKS_TRAIT_WORDS[];
Traits clocks_traits(const Puzzle *puzzle);

extern const MapType TOP_ROWS_MAP;
Phrase join_turns(const uint8_t *turns, int size, const char *separator);
