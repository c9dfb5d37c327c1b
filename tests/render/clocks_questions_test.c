/* Each question's right reply, worked out again from the rules and from the question's own words.
 */
#include <stdlib.h>

#include "render/picture/styled.h"
#include "render/scene/quiz/question.h"
#include "solver/clocks/type.h"
#include "tests/support/puzzles.h"

enum { LARGEST = 6, PUZZLES = 24, STEPS = 330 };

/* A chase with the top row given. It has a border, so no turn needs a bounds check. */
typedef struct {
    int size;
    int hands[LARGEST + 2][LARGEST + 2], turns[LARGEST][LARGEST];
} Chase;

static Chase chase(const Grid *board, const ClockRow *top) {
    Chase done = {.size = board->size};
    for (int i = 0; i < done.size * done.size; i++)
        done.hands[i / done.size + 1][i % done.size + 1] =
            board->cells[i / done.size][i % done.size];
    for (int r = 1; r <= done.size; r++) {
        for (int c = 1; c <= done.size; c++) {
            const int times = r == 1 ? top->at[c - 1] : (4 - done.hands[r - 1][c] % 4) % 4;
            done.turns[r - 1][c - 1] = times;
            done.hands[r][c] += times;
            done.hands[r - 1][c] += times;
            done.hands[r + 1][c] += times;
            done.hands[r][c - 1] += times;
            done.hands[r][c + 1] += times;
        }
    }
    return done;
}

static int left_in(const Chase *done, int col) {
    return done->hands[done->size][col + 1] % 4;
}

static bool solves(const Grid *board, const ClockRow *top) {
    const Chase done = chase(board, top);
    int left = 0;
    for (int col = 0; col < done.size; col++)
        left += left_in(&done, col);
    return left == 0;
}

/* The digits of a text, in order. */
static ClockRow digits_of(const char *text) {
    ClockRow digits = {0};
    for (int count = 0; *text; text++) {
        if (*text >= '0' && *text <= '9')
            digits.at[count++] = (uint8_t)(*text - '0');
    }
    return digits;
}

static int in_base_4(ClockRow row, int size) {
    int number = 0;
    for (int col = 0; col < size; col++)
        number = 4 * number + row.at[col];
    return number;
}

typedef struct {
    const Grid *board;
    Snapshot before;
    ClockRow named; /* the numbers in the question */
    Question question;
} Asked;

static bool is_right_times(const Asked *asked, const char *option) {
    const Chase done = chase(asked->board, &asked->before.choice.top_row);
    return digits_of(option).at[0] == done.turns[asked->named.at[0]][asked->named.at[1]];
}

static bool is_right_verdict(const Asked *asked, const char *option) {
    return strcmp(option,
                  solves(asked->board, &asked->before.choice.top_row) ? "Solved" : "Stuck") == 0;
}

static bool is_right_next_row(const Asked *asked, const char *option) {
    const int size = asked->board->size;
    return in_base_4(digits_of(option), size) == in_base_4(asked->named, size) + 1;
}

static bool is_right_solving_row(const Asked *asked, const char *option) {
    const ClockRow top = digits_of(option);
    return solves(asked->board, &top);
}

static bool is_right_pattern(const Asked *asked, const char *option) {
    ClockRow top = {0};
    const Chase untouched = chase(asked->board, &top);
    top.at[strchr(asked->question.text.text, STYLE_KEY[0])[1] - 'a'] = 1;
    const Chase probed = chase(asked->board, &top);
    const int col = asked->named.at[0];
    return (left_in(&untouched, col) + digits_of(option).at[0]) % 4 == left_in(&probed, col);
}

static bool is_right_operation(const Asked *asked, const char *option) {
    const uint8_t *sides = asked->before.clocks.system.targets.at;
    const uint8_t *named = asked->named.at;
    const int side = strstr(asked->question.text.text, "Multiply")
                         ? sides[named[0]] * named[1]
                         : 12 + sides[named[2]] - named[0] * sides[named[1]];
    return digits_of(option).at[0] == side % 4;
}

static const struct {
    const char *name;
    bool (*is_right)(const Asked *asked, const char *option);
} JUDGES[] = {{"times", is_right_times},       {"verdict", is_right_verdict},
              {"next-row", is_right_next_row}, {"solving-row", is_right_solving_row},
              {"pattern", is_right_pattern},   {"operation", is_right_operation}};

static void assert_one_right_option(const QuestionType *type, const Asked *asked) {
    const Question *question = &asked->question;
    int judge = 0;
    while (judge < COUNT_OF(JUDGES) - 1 && strcmp(JUDGES[judge].name, type->name) != 0)
        judge++;
    assert_string_equal(JUDGES[judge].name, type->name);
    assert_in_range(question->option_count, 2, MAX_OPTIONS);
    assert_in_range(question->right.option, 0, question->option_count - 1);
    for (int i = 0; i < question->option_count; i++) {
        if (JUDGES[judge].is_right(asked, question->options[i].text) !=
            (i == question->right.option))
            fail_msg("%s: %s", question->text.text, question->options[i].text);
        for (int j = 0; j < i; j++)
            assert_string_not_equal(question->options[i].text, question->options[j].text);
    }
}

static void assert_plus_is_right(const Asked *asked) {
    for (int row = 0; row <= asked->board->size; row++) {
        for (int col = 0; col <= asked->board->size; col++) {
            const int distance = abs(row - asked->named.at[0]) + abs(col - asked->named.at[1]);
            assert_int_equal(asked->question.right.cells[row] >> col & 1,
                             distance <= 1 && max_int(row, col) < asked->board->size);
        }
    }
}

/* Returns how many steps it suits. */
static int check_question(const QuestionType *type, const Trace *trace) {
    int count = 0;
    Asked asked = {.board = &trace->puzzle.board};
    for (int64_t at = 1; at <= min_int64(STEPS, trace_extent(trace).steps); at++) {
        if (!question_pose(type, trace, at, LANGUAGE_EN, &asked.question))
            continue;
        trace_seek(trace, at - 1, &asked.before);
        asked.named = digits_of(asked.question.text.text);
        if (type->kind == REPLY_CELLS)
            assert_plus_is_right(&asked);
        else
            assert_one_right_option(type, &asked);
        count++;
    }
    return count;
}

TEST(every_right_reply_follows_from_the_rules) {
    for (const QuestionType *const *type = puzzle_view_of(&PUZZLE_CLOCKS)->questions; *type;
         type++) {
        Rng rng = {13};
        int count = 0;
        for (int i = 0; i < PUZZLES; i++) {
            const Puzzle puzzle = any_puzzle(&rng, &PUZZLE_CLOCKS, LARGEST);
            for (const Method *const *method = PUZZLE_CLOCKS.methods; *method; method++) {
                Trace *trace = searched(*method, &puzzle);
                count += check_question(*type, trace);
                trace_close(trace);
            }
        }
        assert_true(count >= PUZZLES / 3);
    }
}

TEST(the_next_row_is_not_always_under_the_same_button) {
    const Puzzle puzzle = puzzle_named("clocks-lesson");
    Trace *trace = searched(&METHOD_CHASE, &puzzle);
    int seen[MAX_OPTIONS] = {0};
    for (int attempt = 2; attempt <= 256; attempt++) {
        const int64_t at = trace_attempt_span(trace, attempt).first;
        Question question;
        assert_true(question_pose(question_at(trace, at), trace, at, LANGUAGE_EN, &question));
        seen[question.right.option]++;
    }
    for (int i = 0; i < MAX_OPTIONS; i++)
        assert_in_range(seen[i], 40, 90);
    trace_close(trace);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_right_reply_follows_from_the_rules),
        cmocka_unit_test(the_next_row_is_not_always_under_the_same_button),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
