/* The cases: within the judge's limits, with the right answers, and made to find slips. */
#include "solver/lock/type.h"
#include "solver/puzzle/judge.h"
#include "tests/support/plain.h"
#include "tests/support/puzzles.h"

enum { SEEDS = 20 };

static Answer solvers_answer(const Puzzle *puzzle) {
    Trace *trace = searched(method_choose(NULL, puzzle, &(Error){0}), puzzle);
    const Answer answer = trace_answer(trace);
    trace_close(trace);
    return answer;
}

TEST(every_case_is_within_the_limits_and_has_the_solvers_answer) {
    static const int COUNTS[] = {0, 1, 2, 30};
    for (int i = 0; i < PUZZLE_TYPE_COUNT * COUNT_OF(COUNTS); i++) {
        const CaseList list = case_list(PUZZLE_TYPES[i % PUZZLE_TYPE_COUNT], (uint64_t)i,
                                        COUNTS[i / PUZZLE_TYPE_COUNT]);
        const bool is_lock = list.type == &PUZZLE_LOCK;
        int largest = 0;
        for (int index = 0; index < list.count; index++) {
            const Puzzle puzzle = case_at(list, index);
            const Answer answer = solvers_answer(&puzzle);
            largest = max_int(largest, puzzle.board.size);
            assert_in_range(puzzle.board.size, is_lock ? puzzle.key.size : 2, is_lock ? 20 : 8);
            assert_true(!is_lock || puzzle.key.size >= 3);
            assert_int_not_equal(answer.kind, ANSWER_NO_SOLUTION);
            assert_true(answer_equal(list.type->judge->solve(&puzzle), answer));
            const bool is_excused = is_lock && index > 0 && index == list.count - 1;
            assert_int_equal(list.type->judge->counts(&puzzle), !is_excused);
        }
        assert_true(list.count < 30 || largest == (is_lock ? 20 : 8));
    }
}

/* How many placements open it, and the last of them. */
static int openings(const Puzzle *puzzle, Placement *last) {
    int count = 0;
    for (int row = 1 - puzzle->key.size; row < puzzle->board.size; row++) {
        for (int col = 1 - puzzle->key.size; col < puzzle->board.size; col++) {
            for (int rotation = 0; rotation < ROTATIONS; rotation++) {
                if (placement_opens(puzzle, (Placement){rotation, row, col})) {
                    *last = (Placement){rotation, row, col};
                    count++;
                }
            }
        }
    }
    return count;
}

TEST(some_lock_opens_only_at_each_rotation_and_each_end) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        unsigned rotations = 0, ends = 0;
        for (int index = 0; index < PUZZLE_LOCK.judge->small_count; index++) {
            const Puzzle puzzle = case_at(case_list(&PUZZLE_LOCK, seed, 0), index);
            const int first = 1 - puzzle.key.size;
            const int last = puzzle.board.size - 1;
            Placement at = {0};
            if (openings(&puzzle, &at) != 1)
                continue;
            rotations |= 1U << at.rotation;
            ends |= (at.row == first ? 1U : 0) | (at.row == last ? 2U : 0) |
                    (at.col == first ? 4U : 0) | (at.col == last ? 8U : 0);
        }
        assert_int_equal(rotations, 15);
        assert_int_equal(ends, 15);
    }
}

enum { MAX_MISTAKES = 16 };

/* Where a mistake finds no solution, any wrong answer passes for it. */
static void mark_differences(const Puzzle *puzzle, bool differ[MAX_MISTAKES][MAX_MISTAKES + 1]) {
    const Judge *judge = puzzle->type->judge;
    const Answer right = judge->solve(puzzle);
    Answer answers[MAX_MISTAKES];
    int count = 0;
    for (; judge->mistakes[count].example; count++)
        answers[count] = judge->mistakes[count].simulate(puzzle).wrong_answer;
    for (int a = 0; a < count; a++) {
        differ[a][MAX_MISTAKES] |= !answer_equal(answers[a], right);
        for (int b = 0; b < count; b++)
            differ[a][b] |= answers[b].kind == ANSWER_NO_SOLUTION
                                ? answer_equal(answers[a], right)
                                : !answer_equal(answers[a], answers[b]);
    }
}

TEST(every_mistake_is_caught_and_passes_for_no_other) {
    for (int i = 0; i < PUZZLE_TYPE_COUNT * SEEDS; i++) {
        const CaseList list = case_list(PUZZLE_TYPES[i % PUZZLE_TYPE_COUNT], (uint64_t)i, 0);
        const Mistake *mistakes = list.type->judge->mistakes;
        bool differ[MAX_MISTAKES][MAX_MISTAKES + 1] = {{false}};
        for (int index = 0; index < list.type->judge->small_count; index++) {
            const Puzzle puzzle = case_at(list, index);
            mark_differences(&puzzle, differ);
        }
        for (int a = 0; mistakes[a].example; a++) {
            assert_true(differ[a][MAX_MISTAKES]);
            for (int b = 0; mistakes[b].example; b++) {
                if (!differ[a][b] && strcmp(mistakes[a].example, mistakes[b].example) != 0)
                    fail_msg("%s passes for %s", mistakes[a].example, mistakes[b].example);
            }
        }
    }
}

TEST(the_steps_of_shrinking_end_at_the_smallest_size) {
    for (int i = 0; i < PUZZLE_TYPE_COUNT * 40; i++) {
        const Judge *judge = PUZZLE_TYPES[i % PUZZLE_TYPE_COUNT]->judge;
        Puzzle puzzle = small_case_at(case_list(PUZZLE_TYPES[i % PUZZLE_TYPE_COUNT], 1, 0), i);
        for (int step = 0, taken = 0; step < judge->count_steps(&puzzle); step++) {
            Puzzle simpler = puzzle;
            judge->simplify(&simpler, step);
            if (judge->counts(&simpler) && !puzzle_equal(&simpler, &puzzle)) {
                assert_true(++taken < 100);
                puzzle = simpler;
                step = -1;
            }
        }
        assert_int_equal(puzzle.board.size, puzzle.type == &PUZZLE_LOCK ? 3 : 2);
    }
}

TEST(traits_say_what_is_so) {
    static const struct {
        const char *puzzle, *holds, *does_not;
    } CASES[] = {
        {"key 000/100/011, lock 111/110/101", "more bumps", "smaller than"},
        {"key 111/111/111, lock 0111/1111/1111/1111", "just one hole", "no bumps"},
        {"key 010/110/000, lock 1111/1001/1011/1111", "as many bumps", "more bumps"},
        {"key 000/000/000, lock 011/111/111", "key has no bumps", "no holes"},
        {"111/010/000", "some clock 3 times", "last row"},
        {"3300/3000/0000/0000", "several solutions", "last row"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Puzzle puzzle = puzzle_from(CASES[i].puzzle);
        const Judge *judge = puzzle.type->judge;
        Phrase told = {""};
        for (int trait = 0; judge->trait_words[trait]; trait++) {
            if (judge->traits(&puzzle) >> trait & 1)
                phrase_join(&told, "; ", judge->trait_words[trait]->text[LANGUAGE_EN]);
        }
        assert_contains(told.text, CASES[i].holds);
        assert_null(strstr(told.text, CASES[i].does_not));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_case_is_within_the_limits_and_has_the_solvers_answer),
        cmocka_unit_test(some_lock_opens_only_at_each_rotation_and_each_end),
        cmocka_unit_test(every_mistake_is_caught_and_passes_for_no_other),
        cmocka_unit_test(the_steps_of_shrinking_end_at_the_smallest_size),
        cmocka_unit_test(traits_say_what_is_so)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
