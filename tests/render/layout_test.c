/* Styled text, slides, slips, sheets and the time that words take to read. */
#include "render/picture/typeface.h"
#include "render/scene/code/listing.h"
#include "render/scene/quiz/question.h"
#include "render/scene/reading_time.h"
#include "render/scene/sheet.h"
#include "tests/support/legibility.h"
#include "tests/support/puzzles.h"

static Picture picture;
static Trace *trace;

static int open_all(void **state) {
    (void)state;
    const Puzzle puzzle = puzzle_named("clocks-lesson");
    trace = searched(puzzle.type->methods[0], &puzzle);
    picture.typeface = typeface_open();
    return 0;
}

static int close_all(void **state) {
    (void)state;
    trace_close(trace);
    typeface_close(picture.typeface);
    picture_free(&picture);
    return 0;
}

static Scene figure_at(int64_t position) {
    return (Scene){trace, .position = position, .phase = 1, .look.layout = LAYOUT_FIGURE};
}

static const Shape *shape_saying(const char *part) {
    for (int i = 0; i < picture.shapes.count; i++) {
        const Shape *shape = &picture.shapes.items[i];
        if (shape->kind == SHAPE_TEXT && strstr(&picture.letters.items[shape->text], part))
            return shape;
    }
    fail_msg("no text has '%s'", part);
    return picture.shapes.items;
}

static void write_paragraph(double width, const char *text) {
    picture_begin(&picture, 400, 4000, 1, THEMES[0].panel);
    draw_paragraph(&picture, (Rect){0, 0, width, 4000}, text,
                   themed(pen(FONT_REGULAR, 20, THEMES[0].muted), THEMES));
    assert_string_equal(find_illegible_text(&picture).text, "");
    for (int i = 0; i < picture.shapes.count; i++)
        assert_true(rect_right(picture.shapes.items[i].rect) <= width + 0.1);
}

/* The caller frees it. It ends with "END". */
static char *repeated(const char *piece, size_t times) {
    const size_t length = strlen(piece);
    char *text = calloc(times * length + sizeof "END", 1);
    assert_non_null(text);
    for (size_t i = 0; i < times * length; i++)
        text[i] = piece[i % length];
    memcpy(text + times * length, "END", sizeof "END");
    return text;
}

TEST(a_style_changes_the_pen_and_lasts_over_a_line_break) {
    write_paragraph(130, "so " KEY_CODE("key") " is " STYLE_BOLD "bold to the finish" STYLE_PLAIN
                                               " only");
    assert_int_equal(shape_saying("key")->font, FONT_CODE);
    assert_memory_equal(&shape_saying("key")->color, &THEMES[0].key, sizeof(Color));
    assert_true(shape_saying("finish")->rect.y > shape_saying("bold")->rect.y);
    assert_int_equal(shape_saying("finish")->font, FONT_BOLD);
    assert_int_equal(shape_saying("only")->font, FONT_REGULAR);
    assert_true(picture_says(&picture, "so key is"));
}

TEST(a_lists_lines_hang_under_its_text) {
    write_paragraph(130,
                    STYLE_ITEM "• first wraps around\n" STYLE_ITEM STYLE_ITEM "1. inner\nafter");
    assert_true(shape_saying("around")->rect.y > shape_saying("first")->rect.y);
    assert_near(shape_saying("around")->rect.x, shape_saying("first")->rect.x, 0.01);
    assert_true(shape_saying("inner")->rect.x > shape_saying("first")->rect.x);
    assert_near(shape_saying("after")->rect.x, 0, 0.01);
}

TEST(a_long_run_with_no_space_still_wraps) {
    char *text = repeated("자물쇠와열쇠", 200);
    write_paragraph(390, text);
    assert_true(picture_says(&picture, "END"));
    free(text);
}

TEST(a_slide_shows_all_its_text_or_says_that_it_cannot) {
    for (size_t words = 4; words <= 1024; words *= 2) {
        for (int has_stage = 0; has_stage <= 1; has_stage++) {
            char *text = repeated("words ", words);
            Scene scene = figure_at(657);
            scene.trace = has_stage ? trace : NULL;
            scene.script = (Script){"Heading", text};
            scene_compose(&picture, &scene, 1920, 1080);
            assert_int_equal(picture_says(&picture, "END"), picture.cut_texts == 0);
            assert_true(words > 128 || picture.cut_texts == 0);
            assert_true(words < 1024 || picture.cut_texts > 0);
            assert_true(shape_saying("words")->rect.h * picture.scale >= 28);
            free(text);
        }
    }
}

TEST(the_steps_own_words_stand_in_for_a_missing_text) {
    Scene scene = figure_at(657);
    const Narration own = scene_narration(&scene);
    scene.script.heading = "Mine";
    assert_string_equal(scene_narration(&scene).what.text, "Mine");
    assert_contains(scene_narration(&scene).why.text, own.why.text);
    scene.script.text = "Mine too.";
    assert_string_equal(scene_narration(&scene).why.text, "Mine too.");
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
    static const Script SCRIPTS[] = {{NULL, NULL}, {"Heading", NULL}, {"Heading", "Text."}};
    const Slip slip = {L_RIGHT_RESULT, "top:0001", {ANSWER_NUMBER, 1}};
    for (int i = 0; i < COUNT_OF(SCRIPTS) * LAYOUT_COUNT; i++) {
        Scene scene = figure_at(1);
        scene.look.layout = (Layout)(i % LAYOUT_COUNT);
        scene.script = SCRIPTS[i / LAYOUT_COUNT];
        scene.slip = &slip;
        const Rect first = stage_of(&scene);
        for (; scene.position < 40; scene.position++) {
            const Rect now = stage_of(&scene);
            assert_true(rect_encloses(first, now) && rect_encloses(now, first));
        }
    }
}

TEST(a_slip_shows_both_answers_in_the_readers_language) {
    Error error;
    const Example *example = example_find("mistake-top-row", &error);
    const Puzzle puzzle = puzzle_named(example->name);
    Trace *own = searched(puzzle.type->methods[0], &puzzle);
    const Scene scene = {own, .position = slip_position(&example->slip, own), .phase = 1,
                         .look.language = LANGUAGE_KO, .slip = &example->slip};
    scene_compose(&picture, &scene, 1920, 1080);
    assert_true(picture_says(&picture, "답을 찾지 못함") && picture_says(&picture, "정답: 2"));
    assert_true(picture_says(&picture, "초깃값을 반환합니다"));
    trace_close(own);
}

static void assert_slip_told(Language language) {
    assert_string_equal(find_illegible_text(&picture).text, "");
    const bool is_english = language == LANGUAGE_EN;
    const Rect story_end = shape_saying(is_english ? "returns" : "반환합니다")->rect;
    const Rect result = shape_saying(is_english ? "Right answer: " : "정답: ")->rect;
    assert_false(rects_meet(story_end, rect_inset(result, 0, -0.5 * result.h)));
}

TEST(every_slip_is_told_in_full_at_any_scale_and_on_a_sheet) {
    static const int SIZES[][2] = {{1920, 1080}, {720, 405}, {1080, 1080}};
    const Example *example;
    for (int i = 0; (example = example_at(i)); i++) {
        if (!example->slip.story)
            continue;
        const Puzzle puzzle = puzzle_named(example->name);
        Trace *own = searched(puzzle.type->methods[0], &puzzle);
        Scene scene = {own, .position = slip_position(&example->slip, own), .phase = 1,
                       .slip = &example->slip};
        for (int j = 0; j < 36; j++) {
            const int *size = SIZES[j % 3];
            scene.look = (Look){.layout = j / 18 ? LAYOUT_FULL : LAYOUT_FIGURE,
                                .language = (Language)(j / 9 % 2),
                                .text_scale = 1 + j / 3 % 3};
            scene_compose(&picture, &scene, size[0], size[1]);
            assert_slip_told(scene.look.language);
            Sheet sheet = {scene, &scene.position, .count = 1, .columns = 1 + j % 4,
                           .width = size[0]};
            sheet_measure(&sheet, &picture, 0);
            sheet_compose(&picture, &sheet, 0, 1, (int)sheet_height(&sheet, 1));
            assert_slip_told(scene.look.language);
        }
        trace_close(own);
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
        scene.script = (Script){"Short", "Words."};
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

TEST(a_sheet_numbers_every_row_and_column_up_to_twenty) {
    Rng rng = {3};
    for (int i = 0; i < PUZZLE_TYPE_COUNT; i++) {
        const Puzzle puzzle = puzzle_of_size(&rng, PUZZLE_TYPES[i], 20, 3);
        Error error;
        Trace *own = searched(method_choose(NULL, &puzzle, &error), &puzzle);
        const int64_t position = trace_attempt_span(own, 1).first + 1;
        Sheet sheet = {{.trace = own}, &position, .count = 1, .columns = 2, .width = 1920};
        sheet_measure(&sheet, &picture, 0);
        sheet_compose(&picture, &sheet, 0, 1, (int)sheet_height(&sheet, 1));
        for (int index = 10; index < 20; index++) {
            int count = 0;
            for (int j = 0; j < picture.shapes.count; j++) {
                const Shape *shape = &picture.shapes.items[j];
                count += shape->kind == SHAPE_TEXT &&
                         strcmp(&picture.letters.items[shape->text], figure(index).text) == 0;
            }
            assert_true(count >= 2);
        }
        trace_close(own);
    }
}

TEST(a_sheets_legend_has_every_mark) {
    const Puzzle puzzle = puzzle_named("lock");
    Error error;
    Trace *own = searched(method_choose("padded", &puzzle, &error), &puzzle);
    for (int columns = 1; columns <= 4; columns++) {
        Sheet sheet = {
            {.trace = own}, &(int64_t){1}, .count = 1, .columns = columns, .width = 1920};
        sheet_measure(&sheet, &picture, 0);
        sheet_compose(&picture, &sheet, 0, 1, (int)sheet_height(&sheet, 1));
        assert_true(picture_says(&picture, "clash") && picture_says(&picture, "hole left open"));
    }
    trace_close(own);
}

TEST(a_sum_is_not_broken_over_two_lines) {
    write_paragraph(260, "With four turns there are 4 × 5 × 5 = 100 placements.");
    assert_true(picture_says(&picture, "4 × 5 × 5 = 100"));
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

/* What the bars leave of a phone, upright and on its side. */
static const Rect PHONES[] = {{0, 0, 374, 644}, {0, 0, 828, 280}};

static void draw_on_phone(const Scene *scene, Rect area) {
    picture_begin(&picture, (int)area.w, (int)area.h, 1, THEMES[0].background);
    scene_draw(&picture, scene, area);
    assert_string_equal(find_illegible_text(&picture).text, "");
}

TEST(a_phone_counts_both_methods_of_a_race) {
    Trace *rival = searched(trace->puzzle.type->methods[1], &trace->puzzle);
    Scene scene = {trace, rival, .position = 657, .phase = 1};
    for (int i = 0; i < 3; i++) {
        scene.is_pinned = i == 1; /* a slide has no tabs */
        scene.pane = scene.is_pinned ? PANE_STAGE : PANE_MAP;
        draw_on_phone(&scene, PHONES[i / 2]);
        find_text(&picture, "657 / 4,608");
        find_text(&picture, "657 / 1,163");
        assert_int_equal(picture_says(&picture, "Search map · chase"), !scene.is_pinned);
    }
    trace_close(rival);
}

TEST(an_upright_phone_has_the_turns_beside_the_map) {
    const Puzzle puzzle = puzzle_named("clocks-largest");
    const Rect phones[] = {{0, 0, 344, 440}, PHONES[0]};
    for (int i = 0; i < COUNT_OF(phones); i++) {
        Trace *own = searched(puzzle.type->methods[i], &puzzle);
        const Solution *answer = survey_answer(trace_survey(own));
        draw_on_phone(&(Scene){own, .position = answer->step, .phase = 1, .pane = PANE_MAP},
                      phones[i]);
        const Shape *shape = shape_saying("Turns of each clock");
        int total = 0;
        for (int digits = 0; digits < 8 * 8;) {
            if ((++shape)->kind == SHAPE_TEXT && ++digits)
                total += picture.letters.items[shape->text] - '0';
        }
        assert_int_equal(total, answer->total);
        trace_close(own);
    }
}

TEST(a_phones_note_lies_clear_of_the_stage_and_the_bars) {
    HandPlay play;
    trace_seek(trace, 0, &play.before);
    play.now = play.before;
    const Scene scene = {trace, .phase = 1, .by_hand = &play, .is_live = true, .pane = PANE_STAGE};
    for (int i = 0; i < COUNT_OF(PHONES); i++) {
        draw_on_phone(&scene, PHONES[i]);
        const Rect pill = rect_inset(find_text(&picture, "You are playing by hand."), -11, -6);
        const Rect counter = find_text(&picture, "Best so far");
        assert_true(rect_encloses(PHONES[i], pill));
        assert_true(pill.y > rect_bottom(counter) + 8 || pill.x > rect_right(counter));
    }
}

TEST(a_phone_has_the_counters_under_the_board) {
    for (int i = 0; i < PUZZLE_TYPE_COUNT; i++) {
        const Puzzle puzzle = puzzle_named(PUZZLE_VIEWS[i]->first_example);
        Trace *own = searched(puzzle.type->methods[0], &puzzle);
        const Scene scene = {own, .position = 9, .phase = 1, .pane = PANE_STAGE};
        draw_on_phone(&scene, PHONES[0]);
        assert_true(picture_says(&picture, "Attempt"));
        trace_close(own);
    }
}

/* It goes by the returns, of which a program has one near each end. */
static void assert_whole_program(const Scene *scene) {
    Source source;
    listing_read(scene->trace->method, scene->look.code, LANGUAGE_EN, &source);
    int returns = 0;
    for (int line = 0; line < source.count; line++)
        returns += strstr(source.lines[line].text, "return") != NULL;
    for (int i = 0; i < picture.shapes.count; i++) {
        const Shape *shape = &picture.shapes.items[i];
        returns -=
            shape->kind == SHAPE_TEXT && strstr(&picture.letters.items[shape->text], "return");
    }
    assert_int_equal(returns, 0);
}

TEST(a_slide_shows_a_whole_program) {
    static const struct {
        const char *example;
        int method, width, height;
    } SLIDES[] = {{"clocks", 0, 1280, 720}, {"lock", 2, 1920, 1080}};
    for (int i = 0; i < COUNT_OF(SLIDES); i++) {
        const Puzzle puzzle = puzzle_named(SLIDES[i].example);
        Trace *own = searched(puzzle.type->methods[SLIDES[i].method], &puzzle);
        Scene scene = {own, .position = 3, .phase = 1, .look.code = CODE_PYTHON, .is_pinned = true};
        for (int has_words = 0; has_words <= 1; has_words++) { /* in a post it has none */
            scene.script = has_words ? (Script){"The code", "Read it."} : (Script){0};
            scene_compose(&picture, &scene, SLIDES[i].width, SLIDES[i].height);
            assert_whole_program(&scene);
            assert_true(picture_says(&picture, i == 0 ? "itertools" : "rotated"));
        }
        trace_close(own);
    }
}

TEST(a_handout_shows_a_whole_program) {
    enum { PAGE_WIDTH = 595, PAGE_HEIGHT = 842 };
    for (int i = 0; i < count_methods(); i++) {
        const Method *method = method_at(i);
        const Puzzle puzzle = puzzle_named(puzzle_view_of(method->type)->first_example);
        Trace *own = searched(method, &puzzle);
        for (int j = 0; j < 2 * CODE_LANGUAGE_COUNT; j++) {
            const Scene scene = {own, .position = 3, .look.code = (CodeLanguage)(j / 2),
                                 .script = {"The code", "Read it."}};
            Sheet sheet = {
                .count = 1, .columns = j % 2 ? 1 : 3, .width = PAGE_WIDTH, .scenes = &scene};
            sheet_measure(&sheet, &picture, PAGE_HEIGHT);
            sheet_compose(&picture, &sheet, 0, 1, PAGE_HEIGHT);
            assert_whole_program(&scene);
            assert_string_equal(find_illegible_text(&picture).text, "");
        }
        trace_close(own);
    }
}

TEST(a_handout_has_a_legend_and_the_numbers_of_its_slides) {
    const Puzzle puzzle = puzzle_named("lock");
    Trace *lock = searched(puzzle.type->methods[0], &puzzle);
    const QuestionType *type = question_at(trace, 657);
    Scene scenes[] = {figure_at(657), figure_at(657), figure_at(1)};
    scenes[0].quiz = &(Quiz){.type = type, .state = QUIZ_ASKING};
    scenes[1].quiz = &(Quiz){.type = type, .state = QUIZ_SHOWN};
    for (int is_mixed = 0; is_mixed <= 1; is_mixed++) {
        scenes[2].trace = is_mixed ? lock : trace;
        Sheet sheet = {
            .count = 3, .columns = 3, .width = 1920, .scenes = scenes, .slides_before = 40};
        sheet_measure(&sheet, &picture, 0);
        sheet_compose(&picture, &sheet, 0, 1, (int)sheet_height(&sheet, 1));
        assert_true(shape_saying("41")->rect.x < sheet.cell_width);
        assert_true(find_text(&picture, "41").x > sheet.cell_width);
        assert_true(find_text(&picture, "42").x > 2 * sheet.cell_width);
        assert_int_equal(picture_says(&picture, "where the hand was"), !is_mixed);
    }
    trace_close(lock);
}

TEST(a_handouts_row_is_as_tall_as_its_own_words) {
    char *text = repeated("words ", 200);
    Scene scenes[] = {figure_at(1), figure_at(2), figure_at(3)};
    scenes[0].script = (Script){"First", "Short."};
    scenes[1].script = (Script){"Second", "Short."};
    scenes[2].script = (Script){"Third", text};
    Sheet sheet = {.count = 3, .columns = 1, .width = 800, .scenes = scenes};
    sheet_measure(&sheet, &picture, 0);
    sheet_compose(&picture, &sheet, 0, 3, (int)sheet_height(&sheet, 3));
    const double pitch = find_text(&picture, "Second").y - find_text(&picture, "First").y;
    assert_true(pitch < sheet.board_height + 100);
    assert_near(rect_bottom(shape_saying("END")->rect), picture_bounds(&picture).h - 30, 10);
    const int page = (int)((sheet.header_height + 2 * pitch + 60) * sheet.scale);
    assert_int_equal(sheet_rows_in(&sheet, &picture, 0, page), 2);
    assert_int_equal(sheet_rows_in(&sheet, &picture, 1, page), 1);
    free(text);
}

/* Adults read about 200 to 250 English words a minute, or 400 to 500 Korean syllables. */
TEST(a_picture_rests_while_its_new_words_are_read) {
    const Narration english = {.what = {"Every hole of the lock is filled."},
                               .why = {"So the search stops here, after seventy four attempts."}};
    const Narration korean = {.what = {"자물쇠의 홈을 모두 채웠습니다."},
                              .why = {"그래서 탐색은 여기에서 멈춥니다."}};
    Narration next = english;
    next.what = (Phrase){"Every hole of the lock is open."};
    assert_near(reading_seconds(&english, NULL), 5, 1);
    assert_near(reading_seconds(&korean, NULL), 4.5, 1);
    assert_near(reading_seconds(&english, &korean), reading_seconds(&english, NULL), 0.01);
    assert_true(reading_seconds(&next, &english) < 1.2);
    assert_true(reading_seconds(&next, &english) > reading_seconds(&english, &english));
    assert_true(reading_seconds(&english, &english) > 0.3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_style_changes_the_pen_and_lasts_over_a_line_break),
        cmocka_unit_test(a_lists_lines_hang_under_its_text),
        cmocka_unit_test(a_long_run_with_no_space_still_wraps),
        cmocka_unit_test(a_slide_shows_all_its_text_or_says_that_it_cannot),
        cmocka_unit_test(the_steps_own_words_stand_in_for_a_missing_text),
        cmocka_unit_test(the_stage_keeps_still_through_a_slide_and_a_slip),
        cmocka_unit_test(a_slip_shows_both_answers_in_the_readers_language),
        cmocka_unit_test(every_slip_is_told_in_full_at_any_scale_and_on_a_sheet),
        cmocka_unit_test(a_hint_about_the_window_stays_in_the_window),
        cmocka_unit_test(the_caption_grows_with_the_scale_of_text),
        cmocka_unit_test(a_long_title_wraps),
        cmocka_unit_test(a_bare_picture_has_only_numbers),
        cmocka_unit_test(a_sheet_numbers_every_row_and_column_up_to_twenty),
        cmocka_unit_test(a_sheets_legend_has_every_mark),
        cmocka_unit_test(a_sum_is_not_broken_over_two_lines),
        cmocka_unit_test(a_question_stands_out_under_a_heading_that_asks_nothing),
        cmocka_unit_test(a_race_has_a_figures_sizes_of_caption),
        cmocka_unit_test(a_phone_counts_both_methods_of_a_race),
        cmocka_unit_test(an_upright_phone_has_the_turns_beside_the_map),
        cmocka_unit_test(a_phones_note_lies_clear_of_the_stage_and_the_bars),
        cmocka_unit_test(a_phone_has_the_counters_under_the_board),
        cmocka_unit_test(a_slide_shows_a_whole_program),
        cmocka_unit_test(a_handout_shows_a_whole_program),
        cmocka_unit_test(a_handout_has_a_legend_and_the_numbers_of_its_slides),
        cmocka_unit_test(a_handouts_row_is_as_tall_as_its_own_words),
        cmocka_unit_test(a_picture_rests_while_its_new_words_are_read),
    };
    return cmocka_run_group_tests(tests, open_all, close_all);
}
