/* Every method gives the right answer, and one that really works. */
#include <stdlib.h>

#include "solver/clocks/algebra.h"
#include "solver/clocks/solution_set.h"
#include "solver/clocks/type.h"
#include "solver/lock/type.h"
#include "solver/trace/record.h"
#include "tests/support/plain.h"
#include "tests/support/puzzles.h"

static void assert_answer_json(const Method *method, const char *example, const char *expected) {
    const Puzzle puzzle = puzzle_named(example);
    Trace *trace = searched(method, &puzzle);
    Record record;
    char json[RECORD_JSON_CAPACITY];
    record_answer(trace, &record);
    record_to_json(&record, json);
    assert_contains(json, expected);
    trace_close(trace);
}

TEST(official_examples) {
    assert_answer_json(
        &METHOD_OFFSETS, "lock",
        "{\"puzzle\":\"lock\",\"method\":\"offsets\",\"answer\":true,\"rotation\":90,"
        "\"row\":1,\"col\":1,\"attempts\":74,\"steps\":297}");
    assert_answer_json(&METHOD_PADDED, "lock", "\"attempts\":82,\"steps\":713}");
    assert_answer_json(&METHOD_CHASE, "clocks",
                       "\"answer\":3,\"turns\":[[0,0,0,0],[0,1,1,0],[0,0,0,0],[0,0,1,0]],"
                       "\"solutions\":64,\"attempts\":256,\"steps\":4608}");
    assert_answer_json(&METHOD_OFFSETS, "lock-shut", "\"answer\":false,\"attempts\":144");
    assert_answer_json(&METHOD_ALGEBRA, "clocks-unsolvable", "\"answer\":null,\"solutions\":0,");
}

TEST(the_lesson_improves_three_times) {
    const Puzzle puzzle = puzzle_named("clocks-lesson");
    Trace *trace = searched(&METHOD_CHASE, &puzzle);
    const int expected[][2] = {{5, 15}, {25, 11}, {37, 7}};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        const Span span = trace_attempt_span(trace, expected[i][0]);
        const Solution *best = survey_best_by(&trace->survey, span.last);
        assert_int_equal(best->attempt, expected[i][0]);
        assert_int_equal(best->total, expected[i][1]);
    }
    assert_int_equal(trace_answer_attempt(trace), 37);
    trace_close(trace);
}

static void assert_lock_methods_agree(const Puzzle *puzzle) {
    const bool opens = plain_lock_opens(puzzle);
    for (int i = 0; method_at(i); i++) {
        if (!method_suits(method_at(i), puzzle))
            continue;
        Trace *trace = searched(method_at(i), puzzle);
        Snapshot answer;
        assert_int_equal(answer_snapshot(trace, &answer), opens);
        assert_true(!opens || placement_opens(puzzle, answer.choice.placement));
        assert_true(!opens || answer.verdict == VERDICT_OPENS);
        trace_close(trace);
    }
}

TEST(locks_at_the_edges_of_the_word) {
    static const int SIZES[] = {1, 31, 32, 33, 63, 64};
    Rng rng = {2};
    for (int i = 0; i < COUNT_OF(SIZES) * COUNT_OF(SIZES); i++) {
        const int size = SIZES[i / COUNT_OF(SIZES)];
        Puzzle puzzle = puzzle_of_size(&rng, &PUZZLE_LOCK, size, SIZES[i % COUNT_OF(SIZES)]);
        assert_lock_methods_agree(&puzzle);
        puzzle.board.cells[size - 1][size - 1] ^= 1;
        assert_lock_methods_agree(&puzzle);
    }
}

/* Of equal totals, the first in counting order wins. */
static void assert_solutions_are_right(const Trace *trace) {
    const Grid *board = &trace->puzzle.board;
    Snapshot now;
    ClockRow last = {0};
    const Solution *least = NULL;
    for (int i = 0; i < trace->survey.listed; i++) {
        const Solution *solution = &trace->survey.solutions[i];
        trace_seek(trace, solution->step, &now);
        const PlainAttempt plain = plain_attempt(board, &now.choice.top_row);
        assert_int_equal(plain.wrong, 0);
        assert_int_equal(solution->total, plain.total);
        assert_memory_equal(&now.clocks.turns, &plain.turns, sizeof plain.turns);
        assert_true(i == 0 || memcmp(last.at, now.choice.top_row.at, sizeof last.at) < 0);
        last = now.choice.top_row;
        least = least && least->total <= plain.total ? least : solution;
    }
    assert_ptr_equal(survey_answer(&trace->survey), least);
}

static void assert_clock_methods_agree(const Puzzle *puzzle) {
    int64_t solutions = 0;
    const int least = plain_chase(&puzzle->board, &solutions);
    for (const Method *const *method = PUZZLE_CLOCKS.methods; *method; method++) {
        Trace *trace = searched(*method, puzzle);
        const Solution *answer = survey_answer(&trace->survey);
        assert_int_equal(answer ? answer->total : PLAIN_NO_SOLUTION, least);
        assert_int_equal(trace->survey.solution_count, solutions);
        assert_int_equal(trace->survey.listed, solutions);
        assert_solutions_are_right(trace);
        trace_close(trace);
    }
}

/* A new puzzle fails here until it has a plain solver, and a row. */
TEST(every_puzzles_methods_agree_with_a_plain_search) {
    static const struct {
        const PuzzleType *type;
        void (*assert_methods_agree)(const Puzzle *puzzle);
        int small_rounds, small_size, large_rounds, large_size;
    } ROWS[PUZZLE_TYPE_COUNT] = {
        {&PUZZLE_LOCK, assert_lock_methods_agree, 1400, 6, 100, 24},
        {&PUZZLE_CLOCKS, assert_clock_methods_agree, 290, 5, 10, 9},
    };
    Rng rng = {1};
    for (int i = 0; i < PUZZLE_TYPE_COUNT; i++) {
        if (ROWS[i].type != PUZZLE_TYPES[i])
            fail_msg("%s has no plain solver", PUZZLE_TYPES[i]->name);
        for (int round = -ROWS[i].small_rounds; round < ROWS[i].large_rounds; round++) {
            const Puzzle puzzle =
                any_puzzle(&rng, ROWS[i].type, round < 0 ? ROWS[i].small_size : ROWS[i].large_size);
            ROWS[i].assert_methods_agree(&puzzle);
        }
    }
}

TEST(solution_counts_by_size) {
    static const int POWERS[MAX_CLOCKS_SIZE + 1] = {
        [4] = 6,  [14] = 6,  [24] = 6,  [5] = 4,   [17] = 4,
        [9] = 12, [11] = 12, [16] = 12, [19] = 24, [23] = 28};
    Rng rng = {4};
    for (int size = 1; size <= MAX_CLOCKS_SIZE; size++) {
        assert_int_equal(algebra_solutions_at_size(size), INT64_C(1) << POWERS[size]);
        if (IS_SANITIZED && size == 23) /* over a minute, in the code that 19 runs too */
            continue;
        const Puzzle puzzle = puzzle_of_size(&rng, &PUZZLE_CLOCKS, size, 0);
        for (const Method *const *method = PUZZLE_CLOCKS.methods; *method; method++) {
            if (!method_suits(*method, &puzzle))
                continue;
            Trace *trace = searched(*method, &puzzle);
            assert_int_equal(trace->survey.solution_count, INT64_C(1) << POWERS[size]);
            assert_solutions_are_right(trace);
            trace_close(trace);
        }
    }
}

/* The sequence is OEIS A075464. */
TEST(a_board_of_twos_needs_twice_the_presses_of_lights_out) {
    static const int PRESSES[] = {1, 4, 5, 4, 15, 28, 33, 40};
    for (int size = 1; size <= COUNT_OF(PRESSES); size++) {
        Puzzle puzzle = {.type = &PUZZLE_CLOCKS};
        grid_resize(&puzzle.board, size, 2);
        for (int i = 0; method_at(i); i++) {
            if (!method_suits(method_at(i), &puzzle))
                continue;
            Trace *trace = searched(method_at(i), &puzzle);
            assert_int_equal(survey_answer(&trace->survey)->total, 2 * PRESSES[size - 1]);
            trace_close(trace);
        }
    }
}

TEST(new_bests_are_those_of_the_whole_list_on_any_processor) {
    static const int SIZES[] = {4, 9, 11, 16, 24};
    Rng rng = {5};
    for (int round = 0; round < 2 * COUNT_OF(SIZES); round++) {
        const Puzzle puzzle = puzzle_of_size(&rng, &PUZZLE_CLOCKS, SIZES[round / 2], 0);
        Trace *trace = searched(&METHOD_ALGEBRA, &puzzle);
        const AlgebraTrace *algebra = algebra_trace(trace);
        Survey bests = {0};
        Slices work;
        assert_true(list_new_bests(&algebra->board, &algebra->solutions,
                                   round % 2 ? best_instructions() : INSTRUCTIONS_PORTABLE, &bests,
                                   &work));
        assert_true(slices_run(&work, NO_TIME_LIMIT, NULL));
        free(work.context);
        int count = 0;
        for (int i = 0; i < trace->survey.listed; i++) {
            if (trace->survey.solutions[i].best == i)
                assert_int_equal(bests.solutions[count++].rank, i);
        }
        assert_int_equal(bests.listed, count);
        survey_free(&bests);
        trace_close(trace);
    }
}

TEST(random_puzzles_are_what_was_asked_for) {
    Rng rng = {7};
    Error error;
    Puzzle puzzle;
    for (int round = 0; round < 400; round++) {
        const int limit = round < 360 ? 4 : MAX_LOCK_SIZE;
        const Recipe recipe = {&PUZZLE_LOCK, rng_between(&rng, 1, round % 3 ? limit : 2),
                               rng_between(&rng, 1, limit), round % 2};
        assert_true(random_puzzle(&rng, recipe, &puzzle, &error));
        assert_int_equal(plain_lock_opens(&puzzle), !recipe.unsolvable);
    }
    int64_t solutions = 0;
    assert_true(random_puzzle(&rng, (Recipe){&PUZZLE_CLOCKS, 5, 0, true}, &puzzle, &error));
    assert_int_equal(plain_chase(&puzzle.board, &solutions), PLAIN_NO_SOLUTION);
    assert_false(random_puzzle(&rng, (Recipe){&PUZZLE_CLOCKS, 8, 0, true}, &puzzle, &error));
    assert_contains(error.message[LANGUAGE_EN].text, "4, 5, 9, 11, 14, 16, 17, 19, 23, 24");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(official_examples),
        cmocka_unit_test(the_lesson_improves_three_times),
        cmocka_unit_test(locks_at_the_edges_of_the_word),
        cmocka_unit_test(every_puzzles_methods_agree_with_a_plain_search),
        cmocka_unit_test(solution_counts_by_size),
        cmocka_unit_test(a_board_of_twos_needs_twice_the_presses_of_lights_out),
        cmocka_unit_test(new_bests_are_those_of_the_whole_list_on_any_processor),
        cmocka_unit_test(random_puzzles_are_what_was_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
