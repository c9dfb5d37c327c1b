/* How a figure or a slide shares its room between the stage and the words. */
#include "render/picture/styled.h"
#include "render/scene/quiz/question.h"
#include "tests/render/figures.h"

TEST(a_slide_shows_all_its_text_or_says_that_it_cannot) {
    for (size_t words = 4; words <= 1024; words *= 2) {
        for (int has_stage = 0; has_stage <= 1; has_stage++) {
            char *text = repeated("words ", words);
            Scene scene = figure_at(657);
            scene.trace = has_stage ? trace : NULL;
            scene.script = SCRIPT("Heading", text);
            scene_compose(&picture, &scene, 1920, 1080);
            assert_int_equal(picture_says(&picture, "END"), picture.cut_texts == 0);
            assert_true(words > 128 || picture.cut_texts == 0);
            assert_true(words < 1024 || picture.cut_texts > 0);
            assert_true(picture.cut_texts > 0 ||
                        shape_saying("words")->rect.h * picture.scale >= (has_stage ? 28 : 25));
            free(text);
        }
    }
}

static void assert_speaks(const Scene *scene, const char *heading, const char *text) {
    Buffer speech = {0}, expected = {0};
    scene_add_speech(scene, &speech);
    buffer_printf(&expected, "%s %s", heading, text);
    assert_string_equal(speech.at, expected.at);
    buffer_free(&speech);
    buffer_free(&expected);
}

TEST(the_steps_own_words_stand_in_for_a_missing_text) {
    Scene scene = figure_at(657);
    const Narration own = scene_narration(&scene);
    scene.script.heading = "Mine";
    assert_speaks(&scene, "Mine",
                  unstyled(phrase_printf("%s %s", own.what.text, own.why.text).text).text);
    scene.script = SCRIPT("Mine", "Mine too.");
    assert_speaks(&scene, "Mine", "Mine too.");
}

TEST(a_long_slide_is_spoken_to_its_last_word) {
    Buffer text = {0};
    for (int i = 0; i < 1000; i++)
        buffer_printf(&text, "낱말 %d. ", i);
    Scene scene = figure_at(657);
    scene.script = SCRIPT(text.at, text.at);
    assert_speaks(&scene, text.at, text.at);
    buffer_free(&text);
}

static Rect stage_of(const Scene *scene) {
    scene_compose(&picture, scene, 1280, 720);
    for (int i = 0; i < picture.hotspots.count; i++) {
        if (picture.hotspots.items[i].kind == HOT_STAGE)
            return picture.hotspots.items[i].rect;
    }
    fail_msg("there is no stage");
    return (Rect){0};
}

TEST(the_stage_keeps_still_through_a_slide_and_a_slip) {
    const Script scripts[] = {{0}, {.heading = "Heading"}, SCRIPT("Heading", "Text.")};
    const Slip slip = {L_RIGHT_RESULT, "top:0001", .wrong_answer = {ANSWER_NUMBER, 1}};
    for (int i = 0; i < COUNT_OF(scripts) * LAYOUT_COUNT; i++) {
        Scene scene = figure_at(1);
        scene.look.layout = (Layout)(i % LAYOUT_COUNT);
        scene.script = scripts[i / LAYOUT_COUNT];
        scene.slip = &slip;
        const Rect first = stage_of(&scene);
        for (; scene.position < 40; scene.position++) {
            const Rect now = stage_of(&scene);
            assert_true(rect_encloses(first, now) && rect_encloses(now, first));
        }
    }
}

TEST(a_hint_about_the_window_stays_in_the_window) {
    HandPlay play;
    trace_seek(trace, 0, &play.before);
    play.now = play.before;
    Scene scene = figure_at(0);
    scene.by_hand = &play;
    for (int is_live = 0; is_live <= 1; is_live++) {
        scene.is_live = is_live;
        scene_compose(&picture, &scene, 1280, 720);
        assert_int_equal(picture_says(&picture, "Escape returns"), is_live);
    }
}

TEST(the_caption_grows_with_the_scale_of_text) {
    static const double SCALES[] = {LEAST_TEXT_SCALE, 1, 1.5, 2, MOST_TEXT_SCALE};
    for (int i = 0; i < COUNT_OF(SCALES); i++) {
        Scene scene = figure_at(657);
        scene.script = SCRIPT("Short", "Words.");
        scene.look.text_scale = SCALES[i];
        scene_compose(&picture, &scene, 1920, 1080);
        assert_near(shape_saying("Short")->rect.h * picture.scale, 48 * SCALES[i], 0.01);
    }
}

TEST(a_long_title_wraps) {
    char *title = repeated("a long title ", 12);
    for (int scale = 1; scale <= 3; scale++) {
        Scene scene = figure_at(657);
        scene.look.title = title;
        scene.look.text_scale = scale;
        scene_compose(&picture, &scene, 720, 405);
        assert_string_equal(find_illegible_text(&picture).text, "");
        assert_true(shape_saying("END")->rect.y > shape_saying("a long")->rect.y);
        assert_true(shape_saying("END")->rect.h * picture.scale >= 16);
    }
    free(title);
}

TEST(a_bare_picture_has_only_numbers) {
    for (int i = 0; i < PUZZLE_TYPE_COUNT; i++) {
        const Puzzle puzzle = puzzle_named(PUZZLE_VIEWS[i]->first_example);
        Trace *own = searched(puzzle.type->methods[0], &puzzle);
        const Scene scene = {own, .position = 9, .phase = 1, .look.layout = LAYOUT_BARE};
        scene_compose(&picture, &scene, 1280, 720);
        assert_string_equal(find_small_word(&picture, INFINITY).text, "");
        assert_true(picture_says(&picture, "2"));
        trace_close(own);
    }
}

TEST(a_question_stands_out_under_a_heading_that_asks_nothing) {
    Scene scene = figure_at(657);
    scene.script.heading = "Mine";
    scene.quiz = &(Quiz){.type = question_at(trace, 657)};
    scene_compose(&picture, &scene, 1920, 1080);
    assert_int_equal(shape_saying("How many")->font, FONT_BOLD);
    assert_int_equal(shape_saying("(0, 3)")->font, FONT_REGULAR);
}

TEST(a_race_has_a_figures_sizes_of_caption) {
    Trace *rival = searched(trace->puzzle.type->methods[1], &trace->puzzle);
    Scene scene = figure_at(657);
    scene.rival = rival;
    scene_compose(&picture, &scene, 1920, 1080);
    assert_near(shape_saying("once.")->rect.h * picture.scale, 48, 0.01);
    assert_near(shape_saying("Above")->rect.h * picture.scale, 36, 0.01);
    assert_true(picture_says(&picture, "Turns of each clock"));
    trace_close(rival);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slide_shows_all_its_text_or_says_that_it_cannot),
        cmocka_unit_test(a_long_slide_is_spoken_to_its_last_word),
        cmocka_unit_test(the_steps_own_words_stand_in_for_a_missing_text),
        cmocka_unit_test(the_stage_keeps_still_through_a_slide_and_a_slip),
        cmocka_unit_test(a_hint_about_the_window_stays_in_the_window),
        cmocka_unit_test(the_caption_grows_with_the_scale_of_text),
        cmocka_unit_test(a_long_title_wraps),
        cmocka_unit_test(a_bare_picture_has_only_numbers),
        cmocka_unit_test(a_question_stands_out_under_a_heading_that_asks_nothing),
        cmocka_unit_test(a_race_has_a_figures_sizes_of_caption),
    };
    return cmocka_run_group_tests(tests, open_all, close_all);
}
