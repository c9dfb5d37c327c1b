/* The questions that practice and worksheets choose, and how they are put. */
#include "render/picture/typeface.h"
#include "render/scene/quiz/worksheet.h"
#include "tests/support/legibility.h"
#include "tests/support/puzzles.h"

static Trace *first_example(const Method *method) {
    const Puzzle puzzle = puzzle_named(puzzle_view_of(method->type)->first_example);
    return searched(method, &puzzle);
}

static Picks practise(const Trace *trace, int64_t from) {
    Picks round = {0};
    for (Pick pick = {.position = from}; next_question(trace, pick.position, round.count, &pick);) {
        assert_true(round.count < MAX_PICKS && pick.position > from);
        from = pick.position;
        round.at[round.count++] = pick;
    }
    return round;
}

static bool asks(const Picks *round, const QuestionType *type) {
    for (int i = 0; i < round->count; i++) {
        if (round->at[i].type == type)
            return true;
    }
    return false;
}

static bool suits_any_step(const QuestionType *type, const Trace *trace) {
    Question question;
    for (int64_t at = 1; at <= min_int64(trace_extent(trace).steps, 1000); at++) {
        if (question_pose(type, trace, at, LANGUAGE_EN, &question))
            return true;
    }
    return false;
}

TEST(a_round_asks_every_kind_and_ends_at_the_answer) {
    for (int i = 0; i < count_methods(); i++) {
        Trace *trace = first_example(method_at(i));
        const Picks round = practise(trace, 0);
        assert_int_equal(round.count, MAX_PICKS);
        for (const QuestionType *const *type = puzzle_view_of(trace->puzzle.type)->questions; *type;
             type++)
            assert_int_equal(asks(&round, *type), suits_any_step(*type, trace));
        const int64_t verdict = survey_answer(trace_survey(trace))->step;
        bool reaches_it = false;
        for (int j = 0; j < round.count; j++)
            reaches_it |= round.at[j].position == verdict;
        assert_true(reaches_it);
        assert_true(practise(trace, trace_extent(trace).steps * 3 / 4).count >= 3);
        assert_int_equal(practise(trace, trace_extent(trace).steps).count, 0);
        trace_close(trace);
    }
}

/* Two of one name in a static library link without a word, and one stands in for the other. */
TEST(no_two_puzzles_share_a_question) {
    for (int i = 0; i < PUZZLE_TYPE_COUNT; i++) {
        for (int j = 0; j < i; j++) {
            for (const QuestionType *const *own = PUZZLE_VIEWS[i]->questions; *own; own++) {
                for (const QuestionType *const *other = PUZZLE_VIEWS[j]->questions; *other; other++)
                    assert_ptr_not_equal(*own, *other);
            }
        }
    }
}

static int count_hotspots(const Picture *picture, HotKind kind) {
    int count = 0;
    for (int i = 0; i < picture->hotspots.count; i++) {
        const Hotspot *hotspot = &picture->hotspots.items[i];
        count += hotspot->kind == kind;
        assert_true(hotspot->kind != HOT_OPTION || hotspot->rect.h >= 44);
    }
    return count;
}

TEST(nothing_beside_a_question_answers_it) {
    Picture picture = {.typeface = typeface_open()};
    for (int i = 0; i < count_methods(); i++) {
        Trace *trace = first_example(method_at(i));
        const Picks round = practise(trace, 0);
        for (int j = 0; j < round.count * PANE_COUNT; j++) {
            const Pick pick = round.at[j / PANE_COUNT];
            Question question;
            question_pose(pick.type, trace, pick.position, LANGUAGE_EN, &question);
            Quiz quiz = {pick.type, QUIZ_ASKING, .reply = question.first};
            const Scene scene = {trace,         .position = pick.position,
                                 .phase = 1,    .script = SCRIPT(NULL, "Because."),
                                 .quiz = &quiz, .pane = (Pane)(j % PANE_COUNT)};
            scene_compose(&picture, &scene, 1280, 720);
            assert_int_equal(count_hotspots(&picture, HOT_OPTION), question.option_count);
            assert_int_equal(count_hotspots(&picture, HOT_MAP) + count_hotspots(&picture, HOT_CODE),
                             0);
            assert_false(picture_says(&picture, "Because.") || picture_says(&picture, "Attempt"));
            assert_string_equal(scene_narration(&scene).what.text, question.text.text);
            quiz.state = QUIZ_SHOWN;
            scene_compose(&picture, &scene, 1280, 720);
            assert_true(picture_says(&picture, "Because."));
        }
        trace_close(trace);
    }
    typeface_close(picture.typeface);
    picture_free(&picture);
}

static void assert_paper_hides_the_winner(const Worksheet *sheet) {
    const Solution *answer = survey_answer(trace_survey(sheet->trace));
    int64_t last_attempt = 0;
    for (int i = 0; i < sheet->picks.count; i++) {
        Snapshot now;
        trace_seek(sheet->trace, sheet->picks.at[i].position, &now);
        assert_true(now.attempt == 0 || now.attempt > last_attempt);
        assert_true(!answer || now.attempt != answer->attempt);
        last_attempt = now.attempt;
    }
}

static bool has_equation(const Snapshot *holder, int index, const Snapshot *maker) {
    const System *held = &holder->clocks.system;
    const System *made = &maker->clocks.system;
    const int own = maker->clocks.operation.equation;
    return held->targets.at[index] == made->targets.at[own] &&
           memcmp(&held->factors.rows[index], &made->factors.rows[own], sizeof(ClockRow)) == 0;
}

/* No picture has the key as another question turns it, or an equation as another works it out. */
static void assert_no_pick_tells_of(const Worksheet *sheet, Pick asked) {
    Snapshot answer, before, now;
    trace_seek(sheet->trace, asked.position, &answer);
    const bool turns_key = strcmp(asked.type->name, "turn") == 0;
    assert_true(!turns_key || answer.choice.placement.rotation != 0);
    for (const Pick *pick = sheet->picks.at; pick < sheet->picks.at + sheet->picks.count; pick++) {
        trace_seek(sheet->trace, pick->position - 1, &before);
        trace_seek(sheet->trace, pick->position, &now);
        const Snapshot *drawn = strcmp(pick->type->name, "turn") == 0 ? &before : &now;
        assert_true(!turns_key ||
                    drawn->choice.placement.rotation != answer.choice.placement.rotation);
        if (strcmp(asked.type->name, "operation") != 0 || pick->type != asked.type ||
            pick->position == asked.position)
            continue;
        assert_false(has_equation(&before, now.clocks.operation.equation, &answer));
        assert_false(now.event == EVENT_SUBTRACT &&
                     has_equation(&before, now.clocks.operation.other, &answer));
    }
}

static int count_ticks(const Picture *picture) {
    int count = 0;
    for (int i = 0; i < picture->shapes.count; i++) {
        const Shape *shape = &picture->shapes.items[i];
        count += shape->kind == SHAPE_SYMBOL && shape->symbol == SYMBOL_CHECK;
    }
    return count;
}

TEST(a_worksheet_and_its_key_are_legible_and_numbered_alike) {
    Rng rng = {5};
    Picture picture = {.typeface = typeface_open()};
    for (int round = 0; round < 12 * count_methods(); round++) {
        const Method *method = method_at(round % count_methods());
        const Puzzle puzzle =
            any_puzzle(&rng, method->type, method->max_size > 12 && round % 4 == 0 ? 20 : 6);
        Trace *trace = searched(method, &puzzle);
        Worksheet sheet = {
            trace, {THEME_PRINT, .language = (Language)(round % 2)}, .number = 2, .total = 4};
        Worksheet key = sheet;
        key.shows_answers = true;
        worksheet_plan(&sheet);
        worksheet_plan(&key);
        assert_paper_hides_the_winner(&sheet);
        for (int i = 0; i < sheet.picks.count; i++)
            assert_no_pick_tells_of(&sheet, sheet.picks.at[i]);
        assert_int_equal(sheet.page_count, key.page_count);
        assert_memory_equal(sheet.picks.at, key.picks.at, (size_t)sheet.picks.count * sizeof(Pick));
        int more_ticks = 0;
        for (int page = 0; page < 2 * sheet.page_count; page++) {
            worksheet_compose(&picture, page % 2 ? &key : &sheet, page / 2, WORKSHEET_WIDTH,
                              WORKSHEET_HEIGHT);
            const Phrase fault = find_illegible_text(&picture);
            if (fault.text[0])
                fail_msg("%s, size %d, page %d: %s", method->name, puzzle.board.size, page / 2,
                         fault.text);
            more_ticks += (page % 2 ? 1 : -1) * count_ticks(&picture);
        }
        assert_true(sheet.picks.count < 6 || more_ticks > 0);
        trace_close(trace);
    }
    typeface_close(picture.typeface);
    picture_free(&picture);
}

static void assert_only_the_key_says(const Puzzle *puzzle, const char *part) {
    Picture picture = {.typeface = typeface_open()};
    Trace *trace = searched(method_after(NULL, puzzle), puzzle);
    for (int is_key = 0; is_key <= 1; is_key++) {
        Worksheet sheet = {trace, .shows_answers = is_key};
        worksheet_plan(&sheet);
        worksheet_compose(&picture, &sheet, sheet.page_count - 1, WORKSHEET_WIDTH,
                          WORKSHEET_HEIGHT);
        assert_int_equal(picture_says(&picture, part), is_key);
    }
    trace_close(trace);
    typeface_close(picture.typeface);
    picture_free(&picture);
}

TEST(a_key_tells_of_every_right_answer) {
    static const struct {
        const char *puzzle, *part;
    } CASES[] = {
        {"2022/2313/1002/2200", "5 grids are right"},
        {"2022/2313/1002/2200", "are [0, 0, 1, 1], [1, 1, 2, 0], [2, 0, 1, 1], [2, 1, 0, 1], [3,"},
        {"2232/0302/3302/3200", "No other grid"},
        {"key 100/000/000, lock 111/101/111", "4 answers are right"},
        {"key 100/000/000, lock 111/101/111",
         "0° (1, 1), 90° (1, −1), 180° (−1, −1), 270° (−1, 1)"},
        {"key 110/100/000, lock 001/011/111", "No other rotation"},
        {"key 10/00, lock 11/11", "The lock has no holes, so it opens wherever"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Puzzle puzzle = puzzle_from(CASES[i].puzzle);
        assert_only_the_key_says(&puzzle, CASES[i].part);
    }
    Puzzle uncounted = puzzle_named("clocks");
    uncounted.board = (Grid){.size = 19};
    assert_only_the_key_says(&uncounted, "Other grids may be right too");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_round_asks_every_kind_and_ends_at_the_answer),
        cmocka_unit_test(no_two_puzzles_share_a_question),
        cmocka_unit_test(nothing_beside_a_question_answers_it),
        cmocka_unit_test(a_worksheet_and_its_key_are_legible_and_numbered_alike),
        cmocka_unit_test(a_key_tells_of_every_right_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
