#include "solver/puzzle/judge.h"

#include <stdio.h>
#include <string.h>

static int usual_count(const Judge *judge) {
    return judge->small_count + judge->large_count + (judge->excused != NULL);
}

CaseList case_list(const PuzzleType *type, uint64_t seed, int count) {
    return (CaseList){type, seed, count ? count : usual_count(type->judge)};
}

static Puzzle puzzle_of(const Example *example) {
    Puzzle puzzle = {0};
    Error unused;
    example_puzzle(example, &puzzle, &unused);
    return puzzle;
}

/* Neighbouring seeds and indexes must not share their numbers. */
static Rng rng_of_case(CaseList list, int index) {
    Rng mixer = {rng_next(&(Rng){list.seed}) + (uint64_t)index};
    return (Rng){rng_next(&mixer)};
}

Puzzle small_case_at(CaseList list, int index) {
    if (index == 0)
        return puzzle_of(list.type->examples[0]);
    Rng rng = rng_of_case(list, index);
    Puzzle puzzle = {.type = list.type};
    do
        list.type->judge->make_small(&rng, index, &puzzle);
    while (!list.type->judge->counts(&puzzle));
    return puzzle;
}

static int count_large_cases(CaseList list) {
    const Judge *judge = list.type->judge;
    return (int)((int64_t)list.count * judge->large_count / usual_count(judge));
}

int count_small_cases(CaseList list) {
    return list.count - (list.type->judge->excused && list.count > 1) - count_large_cases(list);
}

Puzzle case_at(CaseList list, int index) {
    const Judge *judge = list.type->judge;
    const int64_t large = count_large_cases(list);
    const int64_t rank = index - count_small_cases(list);
    if (rank < 0)
        return small_case_at(list, index);
    if (rank == large)
        return puzzle_of(example_find(judge->excused, &(Error){0}));

    Rng rng = rng_of_case(list, index);
    Puzzle puzzle = {.type = list.type};
    do
        judge->make_large(&rng, (int)(((rank + 1) * judge->large_count - 1) / large), &puzzle);
    while (!judge->counts(&puzzle));
    return puzzle;
}

Slip slip_at(const Puzzle *puzzle, const Choice *choice, Answer wrong_answer) {
    Slip slip = {.at = "answer", .wrong_answer = wrong_answer};
    if (choice)
        snprintf(slip.at, sizeof slip.at, "%.*s", WHERE_CAPACITY - 1,
                 puzzle->type->print_choice(puzzle, choice).text);
    return slip;
}

void grid_crop(Grid *grid, int corner) {
    const int size = grid->size - 1;
    for (int row = 0; row < size; row++)
        memmove(grid->cells[row], &grid->cells[row + corner / 2][corner % 2], (size_t)size);
    grid_resize(grid, size, 0);
}

int grid_count(const Grid *grid, uint8_t value) {
    int count = 0;
    for (int i = 0; i < grid->size * grid->size; i++)
        count += grid->cells[i / grid->size][i % grid->size] == value;
    return count;
}
