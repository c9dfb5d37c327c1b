/* Three rules, across every question and mode: an answer is shown only to one who asks, nothing is
 * lost without a question, and what is shared is what was on screen. */
#include "app/lessons/lessons.h"
#include "app/viewer/model/offers.h"
#include "app/viewer/screen/focus.h"
#include "tests/support/legibility.h"
#include "tests/support/user.h"

static bool is_asking(void) {
    const QuizInput *quiz_input = mode_foremost(user_viewer())->quiz_input;
    return quiz_input && quiz_input_is_asking(quiz_input);
}

static Point place_of(const char *label) {
    return rect_centre(find_text(user_viewer()->ui.picture, label));
}

/* Slow enough that only the layout can keep the second click from harm. */
static void click_twice(Point at) {
    user_waits(0.6);
    user_clicks(at);
    user_waits(0.6);
    user_clicks(at);
}

static bool has_keyboard_on(HotKind kind) {
    const Hotspot *hotspot = focused_hotspot(user_viewer(), &user_viewer()->top->focus);
    return hotspot && hotspot->kind == kind;
}

static void tab_to(HotKind kind) {
    for (int tabs = 0; !has_keyboard_on(kind); tabs++) {
        assert_in_range(tabs, 0, 20);
        user_presses("Tab");
    }
}

/* Each leaves the question as it found it, in the same mode. */
static void press_what_does_not_ask(void) {
    static const char *const KEYS[] = {"Return", "Right",    "Space", "Down",
                                       "L L",    "? Escape", "D D"};
    const Viewer *viewer = user_viewer();
    Mode *mode = viewer->top;
    const QuizInput fresh = *mode->quiz_input;
    const int asked = viewer->score.asked;
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        user_presses(KEYS[i]);
        assert_ptr_equal(viewer->top, mode);
        if (!is_asking())
            fail_msg("%s: %s gave the answer away", user_title(), KEYS[i]);
        *mode->quiz_input = fresh;
    }
    assert_int_equal(viewer->score.asked, asked);
    assert_false(is_lesson_mode(mode) && offer_for_key(mode, (Key){.code = 'r'}).run);
}

/* With the focus and Space, and for a draft with a double click on Check. */
static void reply_somehow(void) {
    const Mode *mode = user_viewer()->top;
    const ReplyKind kind = mode->quiz_input->quiz.type->kind;
    tab_to(kind == REPLY_OPTION ? HOT_OPTION : kind == REPLY_PIECE ? HOT_PIECE : HOT_REPLY);
    user_presses("Space");
    if (kind == REPLY_CELLS || kind == REPLY_PIECE) {
        const Reply draft = mode->quiz_input->quiz.reply;
        user_presses("L L");
        assert_memory_equal(&mode->quiz_input->quiz.reply, &draft, sizeof draft);
        const int64_t position = mode_scene(mode).position;
        user_clicks(place_of("Check"));
        user_clicks(user_viewer()->ui.pointer);
        assert_int_equal(mode_scene(mode).position, position);
    } else {
        assert_true(has_keyboard_on(HOT_WIDGET));
        assert_int_equal(
            ui_widget(&mode->viewer->ui, focused_hotspot(mode->viewer, &mode->focus))->style,
            BUTTON_PRIMARY);
    }
    user_presses("L L");
    assert_ptr_equal(user_viewer()->top, mode);
    assert_int_equal(mode->quiz_input->quiz.state, QUIZ_REPLIED);
}

TEST(no_question_of_a_lesson_gives_its_answer_unasked) {
    int questions = 0;
    for (int i = 0; built_in_lesson_name(i / 2); i++) {
        user_opens(phrase_printf("lesson:%s", built_in_lesson_name(i / 2)).text);
        if (i % 2)
            user_holds_phone(390, 844);
        for (;;) {
            if (is_asking()) {
                user_waits(0.6);
                user_clicks(place_of("Next")); /* as the second half of a double click would */
                press_what_does_not_ask();
                reply_somehow();
                questions++;
            }
            const Phrase before = viewer_title(user_viewer());
            user_presses("PageDown");
            user_waits_for_work();
            if (strcmp(before.text, user_title()) == 0)
                break;
        }
        user_closes();
    }
    assert_in_range(questions, 2 * 12, 2 * 40);
}

TEST(no_question_of_practice_gives_its_answer_unasked) {
    for (int i = 0; method_at(i); i++) {
        const Viewer *viewer = user_opens(
            phrase_printf("%s --method %s", puzzle_view_of(method_at(i)->type)->first_example,
                          method_at(i)->name)
                .text);
        user_presses("R");
        int asked = 0;
        for (; is_asking(); asked++) {
            press_what_does_not_ask();
            reply_somehow();
            const int64_t seen = mode_scene(viewer->top).position;
            user_waits(0.6);
            user_clicks(place_of("Next"));
            user_clicks(viewer->ui.pointer);
            assert_int_equal(viewer->score.asked, asked + 1);
            if (asked == 1) {
                user_presses("R");
                assert_int_equal(user_position(), seen);
                user_presses("R");
            }
        }
        assert_true(asked >= 3 && user_reads("That is the whole search"));
        user_closes();
    }
}

TEST(a_teachers_numbers_are_typed_by_value_and_never_by_place) {
    static const char *const CASES[][3] = {{"- [ ] 36\n- [x] 144\n- [ ] 2\n", "1 4 4", "2"},
                                           {"- [ ] 2\n- [x] none\n", "2", "0"},
                                           {"- [ ] yes\n- [x] no\n", "2", "2"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Viewer *viewer = user_opens("lock");
        const Phrase text =
            phrase_printf("## How many?\n%s\n## Next\n```quarterturn\nlock\n```\n", CASES[i][0]);
        user_pastes(text.text);
        click_twice(place_of("Next"));
        user_presses(CASES[i][1]);
        assert_int_equal(mode_scene(viewer->top).script.reply, CASES[i][2][0] - '0');
        user_closes();
    }
}

static int count_controls(void) {
    const Picture *picture = user_viewer()->ui.picture;
    int count = 0;
    for (int i = 0; i < picture->hotspots.count; i++)
        count += is_control(user_viewer(), &picture->hotspots.items[i]);
    return count;
}

static const char *const ROUTES[][2] = {{"", ""},
                                        {"lock", "A"},
                                        {"lock", "?"},
                                        {"clocks", "R"},
                                        {"lock", "E"},
                                        {"lock", "O"},
                                        {"lesson:lock", "Right Right"},
                                        {"lock", "Ctrl+O"}};

static Phrase outcome_of(int route, int tabs, const char *key) {
    const Viewer *viewer = user_opens(ROUTES[route][0]);
    user_presses(ROUTES[route][1]);
    user_viewer()->top->focus = (Focus){0};
    for (int i = 0; i < tabs; i++)
        user_presses("Tab");
    const Hotspot *hotspot = focused_hotspot(viewer, &viewer->top->focus);
    const Widget *widget = ui_widget(&viewer->ui, hotspot);
    Phrase outcome = {""};
    if (widget && widget->kind == WIDGET_BUTTON) {
        if (key)
            user_presses(key);
        else
            user_clicks(rect_centre(hotspot->rect));
        outcome =
            phrase_printf("%s %d %d %d", user_title(), viewer_depth(viewer), viewer->look.language,
                          viewer->top->playback && viewer->top->playback->player.is_playing);
    }
    user_closes();
    return outcome;
}

TEST(space_and_enter_do_what_a_click_on_the_focus_does) {
    for (int route = 0; route < COUNT_OF(ROUTES); route++) {
        user_opens(ROUTES[route][0]);
        user_presses(ROUTES[route][1]);
        const int count = count_controls();
        user_closes();
        for (int tabs = 1; tabs <= count; tabs++)
            assert_string_equal(outcome_of(route, tabs, tabs % 2 ? "Space" : "Return").text,
                                outcome_of(route, tabs, NULL).text);
    }
}

TEST(a_double_click_does_not_reach_the_next_screen) {
    const Viewer *viewer = user_opens("lock");
    user_holds_phone(390, 844);
    const Point menu = {picture_bounds(viewer->ui.picture).w - 30, 28};
    user_clicks(menu);
    user_clicks(menu);
    assert_true(user_reads("Moves and keys"));
    user_waits(0.6);
    user_clicks(menu);
    assert_ptr_equal(viewer->top, viewer->bottom);
    user_closes();
}

static const char OWN_LOCK[] = "[[1,0],[0,0]] [[1,1],[1,0]]";

TEST(each_tab_keeps_its_puzzle_and_quitting_asks_about_both) {
    const Viewer *viewer = user_opens("lock");
    user_pastes(OWN_LOCK);
    user_presses("M Right Right B");
    const SavedPuzzle lock = viewer->bottom->document->saved;
    const Phrase title = viewer_title(viewer);
    user_clicks_text("Clock Hands");
    assert_contains(user_title(), "Clock Hands");
    user_presses("Right B");
    user_waits(0.6);
    user_clicks_text("Lock and Key");
    assert_string_equal(user_title(), title.text);
    assert_true(saved_equal(&viewer->bottom->document->saved, &lock));

    user_pastes("[[1,1],[1,0]]"); /* which is for the other tab, and its mark */
    assert_true(user_reads("Save your changes?"));
    user_presses("Escape Q D");
    assert_true(!viewer->has_quit && user_reads("Save your changes?"));
    user_presses("D");
    assert_true(viewer->has_quit);
    user_closes();
}

TEST(no_way_to_another_puzzle_loses_a_pasted_one) {
    static const char *const WAYS[] = {"O Return", "R N R", "I Return I Escape O Return",
                                       "R N R R N R"};
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        const Viewer *viewer = user_opens("lock");
        user_pastes("[[1,0,0],[0,0,0],[0,1,1]] [[1,1,1],[1,0,1],[1,1,0]]");
        const Puzzle own = viewer->bottom->document->saved.puzzle;
        user_presses(WAYS[i]);
        for (int undos = 0; !puzzle_equal(&viewer->bottom->document->saved.puzzle, &own); undos++) {
            assert_in_range(undos, 0, 1);
            user_presses("Ctrl+Z");
        }
        user_closes();
    }
    const Viewer *viewer = user_opens("lock");
    user_pastes(OWN_LOCK);
    user_presses("I");
    user_clicks_text("Watch"); /* the clocks' */
    user_presses("I Tab Tab Tab Tab Return");
    assert_int_equal(viewer->top->document->saved.puzzle.key.size, 2);
    user_closes();
}

TEST(watch_shows_a_fresh_puzzle_and_the_score_stays) {
    const Viewer *viewer = user_opens("clocks-lesson");
    user_presses("R A N");
    user_waits_for_work();
    const Puzzle fresh = mode_scene(viewer->top).trace->puzzle;
    user_clicks_text("Watch");
    assert_true(puzzle_equal(&mode_scene(viewer->top).trace->puzzle, &fresh));
    user_presses("R");
    assert_contains(user_title(), "0 of 1 right");
    user_closes();
}

TEST(a_lesson_outlasts_an_example_and_goes_on_where_it_was_left) {
    const Viewer *viewer = user_opens("lesson:clocks --slide 6");
    user_presses("O Return");
    assert_contains(user_title(), "Lock and Key");
    user_presses("Escape");
    assert_contains(user_title(), " · 6 / 16");
    user_presses("?");
    for (int depth = 2; depth > 0; depth--) {
        assert_int_equal(viewer_depth(viewer), depth);
        viewer_go_back(user_viewer());
    }
    assert_true(start_is_on_show(viewer) && viewer_depth(viewer) == 0);
    user_waits(0.1);
    user_clicks_text("Learn");
    assert_contains(user_title(), " · 6 / 16");
    user_presses("End I");
    user_clicks_text("Learn");
    assert_contains(user_title(), " · 1 / 16");
    user_closes();
}

TEST(the_box_keeps_a_long_text_and_a_refused_one) {
    const Viewer *viewer = user_opens("");
    user_clicks_text("Your own puzzle");
    Buffer text = {0};
    for (int i = 0; i < 25 * 25; i++)
        buffer_add(&text, i % 25 == 24 ? "0\n" : "0 ");
    user_types(buffer_text(&text));
    user_presses("Up Home");
    user_types("7 ");
    user_presses("Ctrl+Return");
    assert_true(viewer->notice.is_error);
    user_presses("Escape Escape Ctrl+O Up Delete Delete Ctrl+Return");
    assert_int_equal(viewer->top->document->saved.puzzle.board.size, 25);
    buffer_free(&text);
    user_closes();
}

TEST(a_long_name_is_saved_whole_or_refused_and_gets_an_ending) {
    const Viewer *viewer = user_opens("lock");
    user_presses("Ctrl+S");
    for (int i = 0; i < 700; i++)
        user_types("./");
    user_types("mine");
    user_presses("Return");
    assert_true(name_is_taken(viewer->host, "mine.json"));
    user_presses("Ctrl+S");
    for (int i = 0; i < 500; i++)
        user_types("0123456789");
    user_presses("Return");
    assert_true(user_reads("longer than the 4,095 bytes"));
    user_closes();
}

static Phrase heading_on_show(void) {
    Scene scene = mode_scene(user_viewer()->top);
    scene.script = (Script){0};
    scene.diagram = NULL;
    scene.phase = 1;
    return scene_narration(&scene).what;
}

TEST(a_slide_and_a_draft_say_what_was_on_screen) {
    static const char *const MOVES[] = {"Right Right Right", "Down Down", "PageDown PageDown"};
    for (int i = 0; method_at(i / COUNT_OF(MOVES)); i++) {
        const Method *method = method_at(i / COUNT_OF(MOVES));
        user_opens(phrase_printf("%s --method %s", puzzle_view_of(method->type)->first_example,
                                 method->name)
                       .text);
        user_presses(MOVES[i % COUNT_OF(MOVES)]);
        const Phrase seen = heading_on_show();
        user_presses("J B End W");
        user_types("draft");
        user_presses("Return");
        char *slide = strdup(user_clipboard());
        user_drops("draft.md");
        assert_string_equal(heading_on_show().text, seen.text);
        user_pastes(slide);
        assert_string_equal(heading_on_show().text, seen.text);
        free(slide);
        user_closes();
    }
    const Viewer *viewer = user_opens("clocks-lesson --at 649");
    user_presses("H Down Down B H Home W Return");
    user_drops("my-clocks-lesson.md");
    assert_true(user_reads("Row 1 turns"));
    assert_string_equal(mode_scene(viewer->top).diagram->name, "tree");
    user_closes();
}

TEST(in_a_race_answer_and_mark_serve_both_methods) {
    user_opens("lock --compare padded");
    user_presses("A B");
    assert_int_equal(user_position(), 713);
    user_presses("A B");
    assert_int_equal(user_position(), 297);
    user_presses("Home ] ]");
    assert_int_equal(user_position(), 713);
    user_presses("W Return");
    user_drops("my-lock-lesson.md");
    user_presses("End");
    user_waits_for_work();
    assert_contains(user_title(), "2 / 2");
    assert_int_equal(mode_scene(user_viewer()->top).position, 713);
    user_closes();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_question_of_a_lesson_gives_its_answer_unasked),
        cmocka_unit_test(no_question_of_practice_gives_its_answer_unasked),
        cmocka_unit_test(a_teachers_numbers_are_typed_by_value_and_never_by_place),
        cmocka_unit_test(space_and_enter_do_what_a_click_on_the_focus_does),
        cmocka_unit_test(a_double_click_does_not_reach_the_next_screen),
        cmocka_unit_test(each_tab_keeps_its_puzzle_and_quitting_asks_about_both),
        cmocka_unit_test(no_way_to_another_puzzle_loses_a_pasted_one),
        cmocka_unit_test(watch_shows_a_fresh_puzzle_and_the_score_stays),
        cmocka_unit_test(a_lesson_outlasts_an_example_and_goes_on_where_it_was_left),
        cmocka_unit_test(the_box_keeps_a_long_text_and_a_refused_one),
        cmocka_unit_test(a_long_name_is_saved_whole_or_refused_and_gets_an_ending),
        cmocka_unit_test(a_slide_and_a_draft_say_what_was_on_screen),
        cmocka_unit_test(in_a_race_answer_and_mark_serve_both_methods),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
