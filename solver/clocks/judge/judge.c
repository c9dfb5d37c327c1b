#include <string.h>

#include "solver/clocks/judge/parts.h"

static Answer solve(const Puzzle *puzzle) {
    const Tour best = tour_cheapest(tour_begin(puzzle), tour_solves);
    return tour_answer(&best);
}

static bool counts(const Puzzle *puzzle) {
    const int size = puzzle->board.size;
    return LEAST_JUDGED_BOARD <= size && size <= MOST_JUDGED_BOARD &&
           solve(puzzle).kind != ANSWER_NO_SOLUTION;
}

/* Crop the turns, clear a row of them, clear one clock's, or take one turn away. */
static int count_steps(const Puzzle *puzzle) {
    const int size = puzzle->board.size;
    return CORNERS + size + 2 * size * size;
}

/* It is the cheapest solution that is simplified, so the board keeps one, and its answer falls. */
static void simplify(Puzzle *puzzle, int step) {
    const int size = puzzle->board.size;
    const Tour best = tour_cheapest(tour_begin(puzzle), tour_solves);
    Grid turns = {.size = size};
    for (int row = 0; row < size; row++)
        memcpy(turns.cells[row], best.turns[row], (size_t)size);

    const int cell = step - CORNERS - size;
    if (step < CORNERS) {
        grid_crop(&turns, step);
    } else if (cell < 0) {
        memset(turns.cells[step - CORNERS], 0, (size_t)size);
    } else {
        uint8_t *times = &turns.cells[cell / size % size][cell % size];
        *times = cell < size * size || *times == 0 ? 0 : (uint8_t)(*times - 1);
    }
    board_solved_by(&turns, &puzzle->board);
}

static Slip show(const Puzzle *puzzle) {
    return slip_at(puzzle, NULL, (Answer){0});
}

static Phrase give_reason(const Puzzle *puzzle, Language language) {
    const Tour best = tour_cheapest(tour_begin(puzzle), tour_solves);
    return PHRASE(language, best.total ? W_CHEAPEST : W_SOLVED_AS_GIVEN, best.total,
                  join_turns(best.turns[0], puzzle->board.size, ", ").text);
}

const Judge CLOCKS_JUDGE = {
    .returns = ANSWER_NUMBER,
    .solve = solve,
    .counts = counts,
    .small_count = 200,
    .large_count = LARGE_BOARDS,
    .slow_size = 6,
    .make_small = make_small_board,
    .make_large = make_large_board,
    .count_steps = count_steps,
    .simplify = simplify,
    .mistakes = CLOCKS_MISTAKES,
    .trait_words = CLOCKS_TRAIT_WORDS,
    .traits = clocks_traits,
    .maps = {&TOP_ROWS_MAP},
    .show = show,
    .give_reason = give_reason,
    .slow_lesson = "clocks",
    .slow_slide = 6,
    .slow_advice = W_ONLY_TOP_ROW_IS_FREE,
};
