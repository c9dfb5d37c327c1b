/* Each mistake is written out here as a learner would make it, with nothing of the solver's. Its
 * example, and the judge's simulation of it, must then agree with that program. */
#include "solver/lock/type.h"
#include "solver/puzzle/judge.h"
#include "tests/support/puzzles.h"

typedef enum {
    NONE,
    FROM_ZERO,
    NEVER_CLEAR,
    OVERLAP_ONLY,
    BUMP_ON_BUMP,
    STOP_SHORT,
    MIRRORED,
    ONE_TURN,
    HOLES_BOX,
    FLIPS_TOO,
    LATE_CLASH,
    TOP_ROW,
    LAST_ROW,
    FIRST_SOLUTION,
    THREE_CHOICES,
    TURNS_ABOVE,
    FAULT_COUNT
} Fault;

static const struct {
    const char *example, *right_answer;
    const char *shown; /* the attempt that the example opens at */
} FAULTS[FAULT_COUNT] = {
    [FROM_ZERO] = {"mistake-offsets-from-zero", "true", "place:180:-2:-1"},
    [NEVER_CLEAR] = {"mistake-no-holes", "true", "place:0:-3:-3"},
    [OVERLAP_ONLY] = {"mistake-overlap-only", "false", "place:0:-2:1"},
    [BUMP_ON_BUMP] = {"mistake-bump-on-bump", "false", "place:180:-1:-1"},
    [STOP_SHORT] = {"mistake-offsets-stop-short", "true", "place:0:2:2"},
    [MIRRORED] = {"mistake-mirrored-key", "false", "place:90:0:1"},
    [ONE_TURN] = {"mistake-one-turn", "true", "place:180:0:0"},
    [HOLES_BOX] = {"mistake-holes-box", "false", "place:0:-1:0"},
    [FLIPS_TOO] = {"mistake-flips-too", "false", "place:0:0:1"},
    [LATE_CLASH] = {"mistake-late-clash", "false", "place:180:0:0"},
    [TOP_ROW] = {"mistake-top-row", "2", "top:20"},
    [LAST_ROW] = {"mistake-last-row", "2", "top:01"},
    [FIRST_SOLUTION] = {"mistake-first-solution", "1", "top:0001"},
    [THREE_CHOICES] = {"mistake-three-choices", "3", "top:030"},
    [TURNS_ABOVE] = {"mistake-turns-above", "1", "top:000"},
};

static Grid turned(const Grid *key, Fault fault) {
    Grid out = *key;
    for (int r = 0; r < key->size; r++) {
        for (int c = 0; c < key->size; c++)
            out.cells[c][fault == MIRRORED ? r : key->size - 1 - r] = key->cells[r][c];
    }
    return out;
}

static Grid flipped(const Grid *key) {
    Grid out = *key;
    for (int i = 0; i < key->size * key->size; i++)
        out.cells[i / key->size][key->size - 1 - i % key->size] =
            key->cells[i / key->size][i % key->size];
    return out;
}

/* There is a hole on each of its four sides, or level with it. */
static bool is_among_holes(const Grid *lock, int row, int col) {
    int sides = 0;
    for (int i = 0; i < lock->size * lock->size; i++) {
        const int r = i / lock->size, c = i % lock->size;
        if (lock->cells[r][c] == 0)
            sides |= (r <= row) | (r >= row) << 1 | (c <= col) << 2 | (c >= col) << 3;
    }
    return sides == 15;
}

static bool fits(const Grid *key, const Grid *lock, int top, int left, Fault fault) {
    int unfilled = grid_count(lock, 0);
    for (int r = 0; r < lock->size; r++) {
        for (int c = 0; c < lock->size; c++) {
            const bool is_under =
                r >= top && r < top + key->size && c >= left && c < left + key->size;
            const int sum = lock->cells[r][c] + (is_under ? key->cells[r - top][c - left] : 0);
            unfilled -= sum == 1 && lock->cells[r][c] == 0;
            if (fault == LATE_CLASH && sum != 1)
                return unfilled == 0;
            if (fault == HOLES_BOX && sum == 2 && !is_among_holes(lock, r, c))
                continue;
            if (fault == BUMP_ON_BUMP ? sum == 0 : sum != 1 && (is_under || fault != OVERLAP_ONLY))
                return false;
        }
    }
    return true;
}

static Answer lock_program(const Puzzle *puzzle, Fault fault) {
    const int first = fault == FROM_ZERO ? 0 : 1 - puzzle->key.size;
    const int end = puzzle->board.size - (fault == STOP_SHORT);
    Grid key = puzzle->key;
    for (int i = 0; i < (fault == FLIPS_TOO ? 8 : 4); i++) {
        key = i == 4 ? flipped(&key) : key;
        for (int top = first; top < end; top++) {
            for (int left = first; left < end; left++) {
                if (fits(&key, &puzzle->board, top, left, fault))
                    return (Answer){ANSWER_BOOL, true};
            }
        }
        key = turned(fault == ONE_TURN ? &puzzle->key : &key, fault);
    }
    return (Answer){ANSWER_BOOL, false};
}

/* The total, or −1 if the program would not take this top row. */
static int chase(const Grid *board, int top, Fault fault) {
    const int n = board->size;
    int hands[10][10] = {{0}}; /* with a border */
    int total = 0;
    for (int i = 0; i < n * n; i++)
        hands[i / n + 1][i % n + 1] = board->cells[i / n][i % n];
    for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= n; c++) {
            const int above = hands[r - 1][c] % 4;
            const int forced = fault == TURNS_ABOVE ? above : (4 - above) % 4;
            const int times = r == 1 ? top >> 2 * (n - c) & 3 : forced;
            if (r == 1 && times == 3 && fault == THREE_CHOICES)
                return -1;
            total += times;
            hands[r][c] += times;
            hands[r - 1][c] += times;
            hands[r + 1][c] += times;
            hands[r][c - 1] += times;
            hands[r][c + 1] += times;
        }
    }
    for (int c = 1; c <= n; c++) {
        if (hands[n][c] % 4 != 0 && fault != LAST_ROW)
            return -1;
    }
    return total;
}

static Answer clocks_program(const Puzzle *puzzle, Fault fault) {
    Answer best = {.kind = ANSWER_NO_SOLUTION};
    for (int top = 0; top < (fault == TOP_ROW ? 1 : 1 << 2 * puzzle->board.size); top++) {
        const int total = chase(&puzzle->board, top, fault);
        if (total >= 0 && (best.kind == ANSWER_NO_SOLUTION || total < best.value))
            best = (Answer){ANSWER_NUMBER, total};
        if (total >= 0 && fault == FIRST_SOLUTION)
            break;
    }
    return best;
}

static Answer program(const Puzzle *puzzle, Fault fault) {
    return (puzzle->type == &PUZZLE_LOCK ? lock_program : clocks_program)(puzzle, fault);
}

static Fault fault_of(const char *example) {
    for (Fault fault = NONE + 1; fault < FAULT_COUNT; fault++) {
        if (strcmp(FAULTS[fault].example, example) == 0)
            return fault;
    }
    fail_msg("no program makes %s", example);
    return NONE;
}

static Phrase shown_attempt(const Slip *slip, const Puzzle *puzzle) {
    Trace *trace = searched(method_choose(NULL, puzzle, &(Error){0}), puzzle);
    Snapshot verdict;
    trace_seek(trace, slip_position(slip, trace), &verdict);
    assert_int_equal(verdict.event, EVENT_VERDICT);
    trace_close(trace);
    return puzzle->type->print_choice(puzzle, &verdict.choice);
}

TEST(each_example_opens_where_the_mistake_shows) {
    for (int i = 0; example_at(i); i++) {
        const Example *example = example_at(i);
        if (!example->slip.story)
            continue;
        const Fault fault = fault_of(example->name);
        const Puzzle puzzle = puzzle_named(example->name);
        Trace *trace = searched(method_choose(NULL, &puzzle, &(Error){0}), &puzzle);
        assert_string_equal(answer_text(trace_answer(trace)).text, FAULTS[fault].right_answer);
        assert_false(answer_equal(example->slip.wrong_answer, trace_answer(trace)));
        assert_true(answer_equal(example->slip.wrong_answer, program(&puzzle, fault)));
        assert_string_equal(shown_attempt(&example->slip, &puzzle).text, FAULTS[fault].shown);
        trace_close(trace);
    }
}

/* A mistake's first simulation is the one that its example shows. */
TEST(each_simulation_answers_as_its_program_does) {
    for (int i = 0; i < PUZZLE_TYPE_COUNT; i++) {
        const Judge *judge = PUZZLE_TYPES[i]->judge;
        for (const Mistake *mistake = judge->mistakes; mistake->example; mistake++) {
            if (mistake > judge->mistakes && strcmp(mistake[-1].example, mistake->example) == 0)
                continue;
            const Fault fault = fault_of(mistake->example);
            for (int index = 0; index < judge->small_count; index++) {
                const Puzzle puzzle = small_case_at(case_list(PUZZLE_TYPES[i], 7, 0), index);
                assert_true(
                    answer_equal(mistake->simulate(&puzzle).wrong_answer, program(&puzzle, fault)));
            }
            const Puzzle puzzle = puzzle_named(mistake->example);
            const Slip slip = mistake->simulate(&puzzle);
            assert_string_equal(shown_attempt(&slip, &puzzle).text, FAULTS[fault].shown);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_example_opens_where_the_mistake_shows),
        cmocka_unit_test(each_simulation_answers_as_its_program_does)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
