/* The lock's questions. Each right reply is worked out again here, from the question's own words
 * and the puzzle's cells. */
#include <stdio.h>
#include <stdlib.h>

#include "render/scene/quiz/question.h"
#include "tests/render/lock_pictures.h"
#include "tests/support/plain.h"

typedef struct {
    const Trace *trace;
    const Puzzle *puzzle;
    Snapshot step;
    Placement at;
    Question question;
    Phrase text; /* without its styles */
} Asked;

static const char *right_option(const Asked *asked) {
    return asked->question.options[asked->question.right.option].text;
}

static Cell cell_after(const Asked *asked, const char *lead, const char *form) {
    Cell cell;
    assert_int_equal(
        sscanf(strstr(asked->text.text, lead) + strlen(lead), form, &cell.row, &cell.col), 2);
    return cell;
}

static void assert_right_cell(const Asked *asked, int row, int col) {
    assert_int_equal(asked->question.right.cell.row, row);
    assert_int_equal(asked->question.right.cell.col, col);
}

static Placement placement_in(const Reply *reply) {
    return (Placement){reply->option, reply->cell.row, reply->cell.col};
}

static void check_open(const Asked *asked) {
    assert_true(placement_opens(asked->puzzle, placement_in(&asked->question.right)));
    assert_false(placement_opens(asked->puzzle, placement_in(&asked->question.first)));
}

static void check_turn(const Asked *asked) {
    const Cell from = cell_after(asked, "cell ", "(%d, %d)");
    assert_right_cell(asked, from.col, asked->puzzle->key.size - 1 - from.row);
}

static void check_under(const Asked *asked) {
    const Cell own = cell_after(asked, "key", "[%d][%d]");
    assert_right_cell(asked, asked->at.row + own.row, asked->at.col + own.col);
}

static void check_verdict(const Asked *asked) {
    const Grid *lock = &asked->puzzle->board;
    const char *verdict = "opens";
    for (int i = 0; i < lock->size * lock->size; i++) {
        const int own = lock->cells[i / lock->size][i % lock->size];
        const int key = key_over(asked->puzzle, asked->at, i / lock->size, i % lock->size);
        if (own == key && (own == BUMP || asked->trace->method != &METHOD_PADDED)) {
            verdict = own == BUMP ? "clash" : "gap";
            break;
        }
        if (own == HOLE && key != BUMP)
            verdict = "unfilled";
    }
    assert_string_equal(right_option(asked), verdict);
}

static void check_sum(const Asked *asked) {
    const Cell cell = cell_after(asked, "(", "%d, %d");
    assert_int_equal(atoi(right_option(asked)),
                     asked->puzzle->board.cells[cell.row][cell.col] +
                         (key_over(asked->puzzle, asked->at, cell.row, cell.col) == BUMP));
}

static bool covers_every_hole(const Puzzle *puzzle, Placement at) {
    const int size = puzzle->board.size;
    for (int i = 0; i < size * size; i++) {
        if (puzzle->board.cells[i / size][i % size] == HOLE &&
            key_over(puzzle, at, i / size, i % size) < 0)
            return false;
    }
    return true;
}

static void check_box(const Asked *asked) {
    const Puzzle *puzzle = asked->puzzle;
    int count = 0;
    for (int row = -puzzle->key.size; row <= puzzle->board.size; row++) {
        for (int col = -puzzle->key.size; col <= puzzle->board.size; col++)
            count += covers_every_hole(puzzle, (Placement){0, row, col});
    }
    assert_string_equal(right_option(asked), figure(count).text);
}

static void check_shift(const Asked *asked) {
    const int row = asked->at.row + atoi(asked->text.text + strlen("key["));
    Phrase word = {""};
    for (int col = 0; col < asked->puzzle->board.size; col++)
        word.text[col] = key_over(asked->puzzle, asked->at, row, col) == BUMP ? '1' : '0';
    assert_string_equal(right_option(asked), word.text);
}

static void check_differ(const Asked *asked) {
    const int row = atoi(asked->text.text + strlen("On row "));
    int col = 0;
    while ((key_over(asked->puzzle, asked->at, row, col) == BUMP) ==
           (asked->puzzle->board.cells[row][col] == HOLE))
        col++;
    assert_right_cell(asked, row, col);
}

static const struct {
    const char *name;
    void (*check)(const Asked *asked);
} CHECKS[] = {{"open", check_open},       {"turn", check_turn},    {"under", check_under},
              {"verdict", check_verdict}, {"sum", check_sum},      {"box", check_box},
              {"shift", check_shift},     {"differ", check_differ}};

static const QuestionType *type_at(int index) {
    return puzzle_view_of(&PUZZLE_LOCK)->questions[index];
}

static bool ask(const Trace *trace, const QuestionType *type, int64_t position, Asked *out) {
    if (!question_pose(type, trace, position, LANGUAGE_EN, &out->question))
        return false;
    out->trace = trace;
    out->puzzle = &trace->puzzle;
    trace_seek(trace, position, &out->step);
    out->at = out->step.choice.placement;
    out->text = unstyled(out->question.text.text);
    return true;
}

static Reply any_reply(Rng *rng, const QuestionType *type, const Question *question) {
    const Box range = question->range;
    const int options =
        type->kind == REPLY_PIECE ? PIECE_TURNS : max_int(1, question->option_count);
    return (Reply){.option = rng_between(rng, 0, options - 1),
                   .cell = {rng_between(rng, range.top, range.bottom),
                            rng_between(rng, range.left, range.right)}};
}

static int count_in(Color ink) {
    int count = 0;
    for (int i = 0; i < picture.shapes.count; i++)
        count += has_color(&picture.shapes.items[i], ink);
    return count;
}

static void check_pictures(Rng *rng, const Asked *asked, const QuestionType *type) {
    const Room room = ROOMS[rng_below(rng, COUNT_OF(ROOMS))];
    const bool is_small = max_int(asked->puzzle->key.size, asked->puzzle->board.size) <= 8;
    Quiz quiz = {type, .reply = any_reply(rng, type, &asked->question), .shows_cursor = true};
    const Scene scene = {asked->trace,
                         .position = asked->step.position,
                         .phase = 1,
                         .look = {THEME_LIGHT, .language = (Language)rng_below(rng, LANGUAGE_COUNT),
                                  .digits = rng_below(rng, 2)},
                         .quiz = &quiz,
                         .is_live = rng_below(rng, 2)};
    for (quiz.state = QUIZ_ASKING; quiz.state <= QUIZ_SHOWN; quiz.state++) {
        View view;
        const Rect area = enter(room, &scene, &view);
        Question question;
        view_question(&view, &question);
        type->draw_stage(&view, &question, area);
        assert_flawless(&view, area, is_small && room.width >= 900 ? room.text_size : 0,
                        type->name);
        const Narration told = scene_narration(&scene);
        assert_true(told.what.text[0] && told.why.text[0]);
        assert_true(!strchr(told.what.text, '{') && !strchr(told.why.text, '{'));
        if (quiz.state == QUIZ_ASKING)
            assert_int_equal(count_in(view.theme->good) + count_in(view.theme->bad), 0);
        else if (quiz_wrong_reply(&scene))
            assert_true(count_in(view.theme->bad) > 0);
    }
    if (type->kind == REPLY_PIECE)
        assert_int_equal(quiz_is_right(&scene),
                         placement_opens(asked->puzzle, placement_in(&quiz.reply)));
}

static void check_form(const Question *question, ReplyKind kind) {
    if (kind != REPLY_OPTION) {
        assert_true(box_holds(question->range, question->right.cell.row, question->right.cell.col));
        assert_true(box_holds(question->range, question->first.cell.row, question->first.cell.col));
        return;
    }
    assert_in_range(question->option_count, 3, MAX_OPTIONS);
    for (int i = 0; i < question->option_count; i++) {
        for (int j = 0; j < i; j++)
            assert_string_not_equal(question->options[i].text, question->options[j].text);
    }
}

TEST(every_right_reply_is_right_and_every_picture_is_legible) {
    Rng rng = {13};
    int times_asked[COUNT_OF(CHECKS)] = {0};
    assert_null(type_at(COUNT_OF(CHECKS)));
    for (int round = 0; round < 240; round++) {
        const Puzzle puzzle = any_puzzle(&rng, &PUZZLE_LOCK, round % 10 ? 7 : round % 20 ? 20 : 64);
        Trace *trace = searched(PUZZLE_LOCK.methods[round % 3], &puzzle);
        const int64_t steps = trace_extent(trace).steps;
        for (int i = 0; i < 16; i++) {
            const int64_t position = i == 0   ? 1
                                     : i == 1 ? steps
                                              : 1 + (int64_t)(rng_next(&rng) % (uint64_t)steps);
            for (int k = 0; k < COUNT_OF(CHECKS); k++) {
                Asked asked;
                assert_string_equal(type_at(k)->name, CHECKS[k].name);
                if (!ask(trace, type_at(k), position, &asked))
                    continue;
                times_asked[k]++;
                CHECKS[k].check(&asked);
                check_form(&asked.question, type_at(k)->kind);
                check_pictures(&rng, &asked, type_at(k));
            }
        }
        trace_close(trace);
    }
    for (int k = 0; k < COUNT_OF(CHECKS); k++)
        assert_true(times_asked[k] >= 20);
}

TEST(a_wrong_reply_is_told_why_it_fails) {
    static const struct {
        const Method *method;
        int position;
        Reply reply;
        const char *what, *why;
    } CASES[] = {
        {&METHOD_OFFSETS,
         4,
         {.cell = {1, 2}},
         "(2, 1) goes to (1, 0).",
         "(1, 2) would be a turn the other way."},
        {&METHOD_OFFSETS,
         294,
         {.cell = {2, 1}},
         "key[0][1] lies on (1, 2).",
         "(2, 1) lies under key[1][0]."},
        {&METHOD_OFFSETS,
         6,
         {.option = 1},
         "The key at 90° (−2, −2) fails: the hole at (1, 2) is unfilled.",
         "No key bump lies on a lock bump."},
        {&METHOD_OFFSETS,
         297,
         {.cell = {0, 1}},
         "The key opens the lock at 90° (1, 1).",
         "The key at 0° (0, 1) fails: a clash at (1, 1)."},
        {&METHOD_PADDED, 709, {.option = 2}, "(1, 2) holds 1.", "A 2 would mean two bumps."},
        {&METHOD_BITMASK,
         1,
         {.option = 0},
         "The key covers the box at 4 offsets.",
         "Your count leaves out one end of each range."},
    };
    const Puzzle puzzle = puzzle_named("lock");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Trace *trace = searched(CASES[i].method, &puzzle);
        const Quiz quiz = {question_at(trace, CASES[i].position), QUIZ_REPLIED,
                           .reply = CASES[i].reply};
        const Narration told = scene_narration(
            &(Scene){trace, .position = CASES[i].position, .phase = 1, .quiz = &quiz});
        assert_says(told.what, phrase_printf("Not quite. %s", CASES[i].what).text);
        assert_contains(unstyled(told.why.text).text, CASES[i].why);
        trace_close(trace);
    }
}

/* Those above the line that names the reply. */
static int count_wrong_marks(const Method *method, int64_t position, int option) {
    const Puzzle puzzle = puzzle_named("lock");
    Trace *trace = searched(method, &puzzle);
    const Quiz quiz = {question_at(trace, position), QUIZ_REPLIED, .reply.option = option};
    const Scene scene = {trace, .position = position, .phase = 1, .quiz = &quiz};
    View view;
    const Rect area = enter(ROOMS[1], &scene, &view);
    Question question;
    view_question(&view, &question);
    quiz.type->draw_stage(&view, &question, area);
    trace_close(trace);
    return count_in(view.theme->bad) - 1;
}

TEST(a_wrong_sum_or_count_is_marked_on_the_board) {
    assert_int_equal(count_wrong_marks(&METHOD_PADDED, 702, 2), 1);
    /* Of 2×2 offsets, a reply of 1 misses three, and five lie just past them. */
    assert_int_equal(count_wrong_marks(&METHOD_BITMASK, 1, 0), 3);
    assert_int_equal(count_wrong_marks(&METHOD_BITMASK, 1, 3), 5);
}

TEST(the_key_lies_where_the_reply_and_the_drag_put_it) {
    const Puzzle puzzle = puzzle_named("lock");
    Trace *trace = searched(&METHOD_OFFSETS, &puzzle);
    const Quiz quiz = {question_at(trace, 292), .reply = {.option = 2, .cell = {-1, 1}}};
    const Scene scene = {trace, .position = 292, .phase = 1, .quiz = &quiz, .drag = {-1, 2}};
    View view;
    const Rect area = enter(ROOMS[1], &scene, &view);
    Question question;
    view_question(&view, &question);
    quiz.type->draw_stage(&view, &question, area);
    const Cell middle =
        hotspot_cell(hotspot_of(HOT_PIECE), rect_centre(hotspot_of(HOT_PIECE)->rect));
    assert_int_equal(middle.row, 2);
    assert_int_equal(middle.col, 1);
    trace_close(trace);
}

TEST(the_answer_form_is_empty_until_it_is_filled_in) {
    static const char *const EXAMPLES[] = {"lock", "lock-shut", "lock-largest"};
    for (int i = 0; i < 2 * COUNT_OF(EXAMPLES); i++) {
        const Puzzle puzzle = puzzle_named(EXAMPLES[i / 2]);
        const bool is_filled_in = i % 2;
        Trace *trace = searched(&METHOD_OFFSETS, &puzzle);
        const Scene scene = {trace, .phase = 1};
        View view;
        const Rect area = enter((Room){660, 200, 14, DETAIL_BOARD}, &scene, &view);
        view.puzzle->draw_answer_form(&view, area, is_filled_in);
        assert_flawless(&view, area, 0, "the form");
        assert_int_equal(picture_says(&picture, plain_lock_opens(&puzzle) ? "true" : "false"),
                         is_filled_in);
        assert_int_equal(picture_says(&picture, "°"), is_filled_in && plain_lock_opens(&puzzle));
        trace_close(trace);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_right_reply_is_right_and_every_picture_is_legible),
        cmocka_unit_test(a_wrong_reply_is_told_why_it_fails),
        cmocka_unit_test(a_wrong_sum_or_count_is_marked_on_the_board),
        cmocka_unit_test(the_key_lies_where_the_reply_and_the_drag_put_it),
        cmocka_unit_test(the_answer_form_is_empty_until_it_is_filled_in),
    };
    return cmocka_run_group_tests(tests, open_picture, close_picture);
}
