/* What the scenes of Clock Hands say, word for word, and what a click on them does. */
#include "render/picture/styled.h"
#include "render/picture/typeface.h"
#include "render/scene/quiz/question.h"
#include "solver/clocks/type.h"
#include "tests/support/legibility.h"
#include "tests/support/puzzles.h"

enum { END = -1 };

typedef struct {
    const char *puzzle;
    const Method *method;
    int64_t position;
    const char *said; /* the caption and its explanation, or a part of them */
    Grain grain;
    const char *diagram;
} Sentence;

static const char LESSON[] = "2112/3223/1303/1200";
static const char ALGEBRA[] = "100/310/232";

static const Sentence ENGLISH[] = {
    {LESSON, &METHOD_CHASE, 657,
     .said = "Turn clock (1, 3) once. Above it, (0, 3) showed 9 o'clock (3), so it took 4 − 3 = 1 "
             "turn to reach 12."},
    {LESSON, &METHOD_CHASE, 657, "Row 1 turns [0, 0, 0, 1]. Row 0 showed [0, 0, 0, 3]",
     .grain = GRAIN_ROW},
    {LESSON, &METHOD_CHASE, 651, .said = "top[1] = 2. This hand went from 3 to 9 o'clock."},
    {LESSON, &METHOD_CHASE, 666, .said = "attempt 25 took 11 turns, and this one only 7."},
    {LESSON, &METHOD_CHASE, END, .said = "The answer is 7 turns."},
    {"1", &METHOD_CHASE, 6, .said = "So this attempt's total, 1, does not count."},
    {"1", &METHOD_CHASE, END,
     .said = "Of 4 top rows, just one solves the board: [3], from attempt 4"},
    {"3", &METHOD_CHASE, 6, "top row [1] solves it in 1 turn.", .grain = GRAIN_ATTEMPT},
    {ALGEBRA, &METHOD_ALGEBRA, 1, .said = "we count mod 4: 4 is 0, and −1 is 3."},
    {ALGEBRA, &METHOD_ALGEBRA, 2, .said = "in column 0, 1 − 3 = −2, which is 2 mod 4."},
    {ALGEBRA, &METHOD_ALGEBRA, 5, .said = "must add 1 to make it 0 mod 4: 2a + 3b + 3c = 1."},
    {ALGEBRA, &METHOD_ALGEBRA, 9, .said = "On the right, 2 − 3 × 1 = −1, which is 3 mod 4."},
    {ALGEBRA, &METHOD_ALGEBRA, 11, .said = "left c = 1. So one unknown is solved"},
    {ALGEBRA, &METHOD_ALGEBRA, 14,
     .said = "The equations give the top row: [2, 2, 1]. Each one now names one top clock's turns: "
             "a = 2, b = 2, c = 1."},
    {LESSON, &METHOD_CHASE, 1, "One turn moves five hands, a quarter clockwise.",
     .diagram = "plus"},
    {"22/20", &METHOD_CHASE, 2, "In a corner, one turn moves three hands", .diagram = "plus"},
    {LESSON, &METHOD_CHASE, 3, "(1, 1) has no choice: it must turn twice. (0, 1) showed 6 o'clock",
     .diagram = "forced"},
    {LESSON, &METHOD_CHASE, 4, "4¹⁶ ways shrink to 4⁴ = 256.", .diagram = "forced"},
    {LESSON, &METHOD_CHASE, 657,
     "4 × 4 × 4 × 4 = 256 attempts. Attempt 37 is the path [0, 2, 1, 0].", .diagram = "tree"},
};

static const Sentence KOREAN[] = {
    {LESSON, &METHOD_CHASE, 0, .said = "시계 방향으로 90°씩 돌아갑니다"},
    {LESSON, &METHOD_CHASE, 73, .said = "첫 행의 조작 횟수를 [0, 0, 1, 0]으로 정해 봅니다."},
    {LESSON, &METHOD_CHASE, 73, .said = "2열 시계가 1회로 넘어갑니다"},
    {LESSON, &METHOD_CHASE, 657,
     .said = "(1, 3) 시계를 1회 조작합니다. 바로 위 (0, 3) 시계가 9시(3)였으므로"},
    {LESSON, &METHOD_CHASE, END, .said = "최소 조작 횟수는 7회입니다."},
    {ALGEBRA, &METHOD_ALGEBRA, 5, .said = "패턴을 조합해"},
};

static Phrase told_by(const Scene *scene) {
    const Narration told = scene_narration(scene);
    return unstyled(phrase_printf("%s %s", told.what.text, told.why.text).text);
}

static Trace *search(const char *text, const Method *method) {
    const Puzzle puzzle = puzzle_from(text);
    return searched(method, &puzzle);
}

static void assert_said(const Sentence *sentence, Language language) {
    Trace *trace = search(sentence->puzzle, sentence->method);
    Error error;
    const Phrase told = told_by(&(Scene){
        .trace = trace,
        .position = sentence->position == END ? trace_extent(trace).steps : sentence->position,
        .grain = sentence->grain,
        .phase = 1,
        .look.language = language,
        .diagram =
            sentence->diagram ? diagram_find(&PUZZLE_CLOCKS, sentence->diagram, &error) : NULL});
    trace_close(trace);
    assert_contains(told.text, sentence->said);
}

TEST(the_words_carry_the_real_numbers) {
    for (int i = 0; i < COUNT_OF(ENGLISH); i++)
        assert_said(&ENGLISH[i], LANGUAGE_EN);
    for (int i = 0; i < COUNT_OF(KOREAN); i++)
        assert_said(&KOREAN[i], LANGUAGE_KO);
}

TEST(no_count_is_ungrammatical) {
    static const char *const PUZZLES[] = {"0", "3", "33/30", ALGEBRA, "1000/0000/0000/0000"};
    static const char *const FAULTS[] = {" 1 turns.", " 1 turns so",  " 1 turns to", " 1 times",
                                         " 1 clocks", " 1 equations", "0번",         "1번",
                                         "2번",       "3번"};
    for (int i = 0; i < 2 * COUNT_OF(PUZZLES); i++) {
        Trace *trace = search(PUZZLES[i / 2], PUZZLE_CLOCKS.methods[i % 2]);
        const int last = (int)min_int64(trace_extent(trace).steps, 100);
        for (int at = 0; at < (last + 1) * LANGUAGE_COUNT; at++) {
            Scene scene = {.trace = trace,
                           .position = at / LANGUAGE_COUNT,
                           .look.language = (Language)(at % LANGUAGE_COUNT)};
            for (; scene.grain <= GRAIN_ATTEMPT; scene.grain++) {
                const Phrase told = told_by(&scene);
                for (int fault = 0; fault < COUNT_OF(FAULTS); fault++) {
                    if (strstr(told.text, FAULTS[fault]))
                        fail_msg("%s", told.text);
                }
            }
        }
        trace_close(trace);
    }
}

TEST(a_variable_is_set_apart_from_the_words) {
    Trace *trace = search(ALGEBRA, &METHOD_ALGEBRA);
    assert_contains(scene_narration(&(Scene){.trace = trace, .position = 2}).why.text,
                    "turns " KEY_CODE("a") " times");
    trace_close(trace);
}

TEST(a_wrong_number_of_turns_is_told_why) {
    Trace *trace = search(LESSON, &METHOD_CHASE);
    Quiz quiz = {.type = question_at(trace, 657), .state = QUIZ_ASKING, .reply.option = 3};
    const Scene scene = {.trace = trace, .position = 657, .phase = 1, .quiz = &quiz};
    assert_string_equal(
        told_by(&scene).text,
        "How many times must clock (1, 3) turn? It is the last that can move (0, 3).");
    quiz.state = QUIZ_REPLIED;
    assert_string_equal(told_by(&scene).text,
                        "Not quite. Once, not 3 times. (0, 3) showed 9 o'clock (3). Three more "
                        "turns would leave it at 6 o'clock. It needs what is missing: 4 − 3 = 1.");
    quiz.reply.option = 1;
    assert_contains(told_by(&scene).text, "Right! Once. (0, 3)");
    trace_close(trace);
}

static Phrase attempts_counted(const Trace *trace, int64_t position) {
    View view;
    const Scene scene = {.trace = trace, .position = position};
    view_make(&view, NULL, &scene, trace, DETAIL_STAGE);
    Fact facts[MAX_FACTS];
    view.presenter->count(&view, facts);
    return phrase_printf("%s: %s", facts[0].label.text, facts[0].value.text);
}

TEST(the_counter_does_not_tell_how_many_solutions_are_to_come) {
    Trace *trace = search(LESSON, &METHOD_ALGEBRA);
    assert_string_equal(attempts_counted(trace, 0).text, "Attempt: 0");
    assert_string_equal(attempts_counted(trace, trace_attempt_span(trace, 1).first).text,
                        "Attempt: 1 of 64");
    trace_close(trace);
}

/* A click near the top right corner of the `index`-th hotspot of that kind. */
static Response click(const Scene *scene, HotKind kind, int index) {
    Picture picture = {.typeface = typeface_open()};
    scene_compose(&picture, scene, 1600, 900);
    Response response = {.kind = RESPONSE_NONE};
    for (int i = 0; i < picture.hotspots.count; i++) {
        const Hotspot spot = picture.hotspots.items[i];
        if (spot.kind == kind && index-- == 0)
            response = scene_respond(
                scene, &(Gesture){spot, .at = {rect_right(spot.rect) - 2, spot.rect.y + 2}});
    }
    typeface_close(picture.typeface);
    picture_free(&picture);
    return response;
}

TEST(a_click_turns_a_clock_or_chooses_a_top_row) {
    Trace *trace = search(LESSON, &METHOD_CHASE);
    Scene scene = {.trace = trace, .phase = 1, .is_live = true};
    const Response turned = click(&scene, HOT_BOARD, 0);
    assert_int_equal(turned.kind, RESPONSE_BY_HAND);
    assert_memory_equal(turned.play.now.clocks.hands.rows[0].at, "\2\1\2\3", 4);
    assert_memory_equal(click(&scene, HOT_BOARD, 1).choice.top_row.at, "\0\0\0\1", 4);

    /* In the tree, the last node of the third level under the path [0, 2, 1, 0]. */
    scene.position = 657;
    scene.swaps_map = true;
    assert_memory_equal(click(&scene, HOT_MAP, 11).choice.top_row.at, "\0\2\3\0", 4);
    trace_close(trace);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_words_carry_the_real_numbers),
        cmocka_unit_test(no_count_is_ungrammatical),
        cmocka_unit_test(a_variable_is_set_apart_from_the_words),
        cmocka_unit_test(a_wrong_number_of_turns_is_told_why),
        cmocka_unit_test(the_counter_does_not_tell_how_many_solutions_are_to_come),
        cmocka_unit_test(a_click_turns_a_clock_or_chooses_a_top_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
