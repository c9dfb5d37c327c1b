/* On a board too large for a plain chase, the answer is still the least. Any two solutions differ
 * by turns that move no hand, so this finds all such turns, and adds each of them to the answer. */
#include "solver/clocks/type.h"
#include "tests/support/plain.h"
#include "tests/support/puzzles.h"

enum { PER_WORD = 32, WORDS = MAX_CLOCKS_SIZE * MAX_CLOCKS_SIZE / PER_WORD + 1 };

/* A grid of turns, two bits for each. */
typedef struct {
    uint64_t words[WORDS];
} Packed;

/* Each sum of these, with each taken less than `order` times, is a different idle set of turns. */
typedef struct {
    int count, words;
    Packed turns[MAX_CLOCKS_SIZE];
    int order[MAX_CLOCKS_SIZE];
} Idle;

static Packed pack(const ClockGrid *turns, int size) {
    Packed packed = {{0}};
    for (int i = 0; i < size * size; i++)
        packed.words[i / PER_WORD] |= (uint64_t)turns->rows[i / size].at[i % size]
                                      << 2 * (i % PER_WORD);
    return packed;
}

/* What a top row leaves in the last row of a solved board, and then that top row. */
typedef struct {
    uint8_t at[2 * MAX_CLOCKS_SIZE];
} Effect;

/* Adds one that leads in this column to each, itself too, until the whole column is 0. */
static bool take_leader(Effect *pool, int count, int col, Effect *leader) {
    int found = -1;
    for (int i = 0; i < count; i++) {
        if (pool[i].at[col] % 2 || (pool[i].at[col] && found < 0))
            found = i;
    }
    if (found < 0)
        return false;
    *leader = pool[found];
    for (int i = 0; i < count; i++) {
        while (pool[i].at[col]) {
            for (int k = 0; k < COUNT_OF(leader->at); k++)
                pool[i].at[k] = (pool[i].at[k] + leader->at[k]) & 3;
        }
    }
    return true;
}

static void find_idle(int size, Idle *out) {
    const Grid solved = {.size = size};
    Effect pool[MAX_CLOCKS_SIZE] = {0};
    for (int col = 0; col < size; col++) {
        ClockRow top_row = {0};
        top_row.at[col] = pool[col].at[size + col] = 1;
        const PlainAttempt chased = plain_attempt(&solved, &top_row);
        memcpy(pool[col].at, chased.hands.rows[size - 1].at, (size_t)size);
    }
    *out = (Idle){.words = size * size / PER_WORD + 1};
    for (int col = 0; col < 2 * size; col++) {
        Effect leader;
        if (!take_leader(pool, size, col, &leader) || col < size)
            continue;
        ClockRow top_row = {0};
        memcpy(top_row.at, &leader.at[size], (size_t)size);
        const PlainAttempt chased = plain_attempt(&solved, &top_row);
        assert_int_equal(chased.wrong, 0);
        out->turns[out->count] = pack(&chased.turns, size);
        out->order[out->count++] = leader.at[col] == 2 ? 2 : QUARTERS;
    }
}

/* Adds `idle` to `turns`, and gives their new total. */
static int add_turns(Packed *turns, const Packed *idle, int words) {
    const uint64_t low = UINT64_MAX / 3, pairs = UINT64_MAX / 5, nibbles = UINT64_MAX / 17;
    int total = 0;
    for (int w = 0; w < words; w++) {
        uint64_t sum =
            turns->words[w] ^ idle->words[w] ^ (turns->words[w] & idle->words[w] & low) << 1;
        turns->words[w] = sum;
        sum = (sum & pairs) + (sum >> 2 & pairs);
        total += (int)(((sum + (sum >> 4)) & nibbles) * (UINT64_MAX / 255) >> 56);
    }
    return total;
}

/* A Gray code: each of its steps adds one of the idle sets, and it meets every sum once. */
static int least_from(Packed turns, const Idle *idle, int64_t *count) {
    int least = add_turns(&turns, &(Packed){{0}}, idle->words);
    int digits[MAX_CLOCKS_SIZE] = {0};
    for (*count = 1;; ++*count) {
        int i = 0;
        while (i < idle->count && ++digits[i] == idle->order[i])
            digits[i++] = 0;
        if (i == idle->count)
            return least;
        least = min_int(least, add_turns(&turns, &idle->turns[i], idle->words));
    }
}

TEST(no_other_solution_is_cheaper) {
    static const struct {
        int size, power;
    } BOARDS[] = {{4, 6}, {5, 4}, {9, 12}, {11, 12}, {14, 6}, {16, 12}, {17, 4}, {19, 24}, {24, 6}};
    Rng rng = {1};
    for (int i = 0; i < COUNT_OF(BOARDS); i++) {
        const int size = BOARDS[i].size;
        const Puzzle puzzle = puzzle_of_size(&rng, &PUZZLE_CLOCKS, size, 0);
        Trace *trace = searched(method_after(NULL, &puzzle), &puzzle);
        Snapshot answer;
        assert_true(answer_snapshot(trace, &answer));
        assert_true(turns_solve(&puzzle.board, &answer.clocks.turns));

        Idle idle;
        int64_t count = 0;
        find_idle(size, &idle);
        assert_int_equal(survey_answer(&trace->survey)->total,
                         least_from(pack(&answer.clocks.turns, size), &idle, &count));
        assert_int_equal(count, INT64_C(1) << BOARDS[i].power);
        trace_close(trace);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_other_solution_is_cheaper)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
