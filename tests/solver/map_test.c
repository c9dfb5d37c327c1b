/* What the search maps draw, against each attempt worked out from the rules. */
#include <stdlib.h>

#include "solver/clocks/sweep.h"
#include "solver/clocks/type.h"
#include "solver/lock/plan.h"
#include "tests/support/plain.h"
#include "tests/support/puzzles.h"

static int fewest_wrong_among(const Grid *board, int64_t first, int64_t count) {
    int fewest = board->size;
    for (int64_t number = first; number < first + count; number++) {
        ClockRow top_row = {0};
        int64_t digits = number;
        for (int col = board->size - 1; col >= 0; col--, digits /= QUARTERS)
            top_row.at[col] = (uint8_t)(digits % QUARTERS);
        fewest = min_int(fewest, plain_attempt(board, &top_row).wrong);
    }
    return fewest;
}

static Survey swept(const Grid *board, Instructions instructions) {
    Survey survey = {0};
    Slices work;
    assert_true(sweep_top_rows(board, instructions, &survey, &work));
    assert_true(slices_run(&work, NO_TIME_LIMIT, NULL));
    free(work.context);
    return survey;
}

/* Every bin of a small board; of a large one some of them, and one that holds a solution. */
TEST(a_bin_holds_the_fewest_clocks_that_its_top_rows_leave_wrong) {
    enum { TOP_ROWS_CHECKED = 4096 };
    Rng rng = {1};
    for (int size = 1; size <= MAX_CHASE_SIZE; size++) {
        const Grid board = puzzle_of_size(&rng, &PUZZLE_CLOCKS, size, 0).board;
        Survey portable = swept(&board, INSTRUCTIONS_PORTABLE);
        Survey survey = swept(&board, best_instructions());
        assert_int_equal(survey.bin_count * survey.bin_size, INT64_C(1) << 2 * size);
        assert_memory_equal(portable.fewest_wrong, survey.fewest_wrong, (size_t)survey.bin_count);
        const int checked = (int)min_int64(survey.bin_count, TOP_ROWS_CHECKED / survey.bin_size);
        for (int i = 0; i <= checked; i++) {
            const int64_t bin = i == checked ? (survey.solutions[0].attempt - 1) / survey.bin_size
                                : checked == survey.bin_count ? i
                                                              : rng_below(&rng, survey.bin_count);
            assert_int_equal(survey.fewest_wrong[bin],
                             fewest_wrong_among(&board, bin * survey.bin_size, survey.bin_size));
        }
        survey_free(&portable);
        survey_free(&survey);
    }
}

/* The first fault, row by row. `padded` adds the key up, so it sees no hole on a hole. */
static Verdict plain_verdict(const Method *method, const Puzzle *puzzle, Placement at) {
    const int size = puzzle->board.size;
    for (int i = 0; i < size * size; i++) {
        const int cell = puzzle->board.cells[i / size][i % size];
        if (key_over(puzzle, at, i / size, i % size) != cell)
            continue;
        if (cell == BUMP)
            return VERDICT_CLASH;
        if (method != &METHOD_PADDED)
            return VERDICT_GAP;
    }
    return placement_opens(puzzle, at) ? VERDICT_OPENS : VERDICT_UNFILLED;
}

TEST(each_placement_has_the_verdict_that_the_rules_give) {
    Rng rng = {2};
    int seen[VERDICT_COUNT] = {0};
    for (int round = 0; round < 200; round++) {
        const Puzzle puzzle = any_puzzle(&rng, &PUZZLE_LOCK, 6);
        for (const Method *const *method = PUZZLE_LOCK.methods; *method; method++) {
            Trace *trace = trace_open(*method, &puzzle);
            const LockTrace *own = lock_trace(trace);
            for (int64_t attempt = 1; attempt <= own->attempts; attempt++) {
                const Verdict verdict =
                    plain_verdict(*method, &puzzle, lock_placement(own, attempt));
                assert_int_equal(own->outcomes[attempt - 1].verdict, verdict);
                seen[verdict]++;
            }
            trace_close(trace);
        }
    }
    assert_true(seen[VERDICT_OPENS] && seen[VERDICT_CLASH] && seen[VERDICT_GAP] &&
                seen[VERDICT_UNFILLED]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bin_holds_the_fewest_clocks_that_its_top_rows_leave_wrong),
        cmocka_unit_test(each_placement_has_the_verdict_that_the_rules_give),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
