/* The start page and lessons, as a learner and a teacher use them. */
#include "render/output/safe_file.h"
#include "tests/support/puzzles.h"
#include "tests/support/user.h"

static const char LESSON[] =
    "# Two turns\n\n## Only words\nHello.\n\n"
    "## Asked\n```quarterturn\nclocks-lesson --at 657 --ask\n```\nThe reason.\n\n"
    "## Plays\n```quarterturn\n22/20 --from answer --to answer --every row\n```\n";

static void write_text(const char *path, const char *text) {
    Error error;
    assert_true(write_file_safely(path, text, strlen(text), &error));
}

static Viewer *open_lesson_file(void) {
    Viewer *viewer = user_opens("lock");
    write_text("mine.md", LESSON);
    user_drops("mine.md");
    return viewer;
}

TEST(the_start_page_leads_everywhere_and_comes_to_rest) {
    const Viewer *viewer = user_opens("");
    assert_true(user_reads("Learn") && user_reads("Watch") && user_reads("Practise"));
    assert_true(viewer_idle_seconds(user_viewer()) < 2);
    user_waits(90);
    assert_true(viewer_idle_seconds(user_viewer()) == HUGE_VAL);
    user_presses("Space");
    assert_string_equal(user_title(), "Lock and Key · offsets · 0 / 297");
    assert_true(viewer->top->playback->player.is_playing);
    user_presses("I");
    user_clicks_text("Learn");
    assert_contains(user_title(), " · 1 / 1");
    user_presses("I");
    user_clicks_text("Practise");
    assert_contains(user_title(), "Clock Hands · chase · practice");
    user_closes();
}

TEST(a_slide_invites_no_click_that_it_would_ignore) {
    user_opens("clocks-lesson --at 657");
    assert_true(user_reads("Click the top row"));
    write_text("mine.md", "## One\n```quarterturn\nclocks-lesson --at 657 --layout full\n```\n");
    user_drops("mine.md");
    assert_contains(user_title(), "1 / 1");
    assert_false(user_reads("Click the top row") || user_reads("click"));
    user_closes();
}

TEST(a_teachers_questions_are_answered_one_after_another) {
    user_opens("lock");
    write_text("mine.md", "# Quiz\nWelcome.\n## Two\n```quarterturn\nlock --at 3\n```\n"
                          "- [ ] up\n- [x] down\n\nIt falls.\n\nAnd now?\n\n"
                          "- [ ] a\n- [ ] b\n- [ ] c\n- [ ] d\n- [x] fifth\n\nAt last.\n");
    user_drops("mine.md");
    assert_string_equal(user_title(), "Quiz · 0 / 1");
    user_presses("Right");
    assert_false(user_reads("It falls.") || user_reads("And now?") || user_reads("Attempt"));
    user_clicks_text("up");
    assert_true(user_reads("It falls.") && !user_reads("And now?"));
    user_presses("Right");
    assert_true(user_reads("fifth") && !user_reads("At last."));
    user_presses("5");
    assert_true(user_reads("At last."));
    user_presses("Left");
    assert_true(user_reads("Welcome."));
    user_closes();
}

TEST(a_remote_goes_through_a_lesson) {
    static const char *const ON[] = {"Right", "PageDown", "]", "Space"};
    static const char *const BACK[] = {"Left", "PageUp", "[", "Home"};
    open_lesson_file();
    for (int i = 0; i < COUNT_OF(ON); i++) {
        user_presses(ON[i]);
        assert_string_equal(user_title(), "Two turns · 2 / 3");
        assert_false(user_reads("The reason."));
        user_presses(ON[i]);
        if (i == 0 || i == 3) { /* which a learner's hand may press in haste */
            assert_true(user_reads("Your turn") && !user_reads("The reason."));
            user_presses(ON[i]);
        }
        user_waits(1);
        assert_string_equal(user_title(), "Two turns · 2 / 3");
        assert_true(user_reads("The reason."));
        user_presses(BACK[i]);
        user_presses("Escape");
        assert_string_equal(user_title(), "Two turns · 1 / 3");
    }
    user_closes();
}

TEST(a_slide_plays_and_can_be_explored) {
    const Viewer *viewer = open_lesson_file();
    user_presses("End");
    const int64_t first = mode_scene(viewer->top).position;
    user_waits(40);
    assert_int_equal(mode_scene(viewer->top).position,
                     first + 5); /* to the verdict of a 2×2 board */
    user_presses("Return");
    assert_string_equal(user_title(), "Clock Hands · chase · 54 / 96");
    user_presses("Right B Escape");
    assert_string_equal(user_title(), "Two turns · 3 / 3");
    user_presses("Q");
    assert_true(viewer->has_quit);
    user_closes();
}

TEST(a_lesson_follows_its_file_and_outlives_a_broken_edit) {
    open_lesson_file();
    write_text("mine.md", "# T\n## New words\n```quarterturn\nlock\n```\n");
    user_waits(0.5);
    assert_true(user_reads("New words"));
    write_text("mine.md", "# T\n## Newer\n```quarterturn\nlock --at 9999\n```\n");
    user_waits(0.5);
    assert_true(user_reads("New words") && user_reads("out of range"));
    write_text("mine.md", "# T\n## Newer\n```quarterturn\nlock --at 9\n```\n");
    user_waits(0.5);
    assert_true(user_reads("Newer") && !user_reads("out of range"));
    user_closes();
}

TEST(marks_become_a_lesson_and_a_picture_a_slide) {
    user_opens("clocks-lesson --at 657");
    user_presses("J");
    assert_contains(user_clipboard(), "--at 657");
    user_presses("B A B W Return");
    user_drops("my-clocks-lesson.md");
    assert_contains(user_title(), "1 / 2");
    user_waits(6);
    assert_true(user_reads("(1, 3)"));
    user_closes();
}

TEST(a_wrong_reply_is_explained_and_not_scored) {
    open_lesson_file();
    user_presses("Right 3");
    user_waits(1);
    assert_true(user_reads("not 3 times"));
    user_closes();

    user_opens("clocks-lesson");
    user_presses("R A");
    assert_contains(user_title(), "0 of 1 right");
    user_closes();
}

TEST(a_click_on_an_untouched_slide_tries_it_and_practice_leads_back) {
    user_opens("lesson:clocks --slide 4");
    const Rect board = user_sees(HOT_BOARD, 0).rect;
    user_clicks(rect_centre(board));
    assert_true(user_reads("You turned (1, 1)"));
    const Rect after = user_sees(HOT_BOARD, 0).rect;
    assert_memory_equal(&after, &board, sizeof board);
    user_clicks((Point){rect_right(board) - 20, rect_bottom(board) - 20});
    assert_true(user_reads("2 turns"));
    user_presses("Escape");
    assert_null(mode_scene(user_viewer()->top).by_hand);
    assert_contains(user_title(), " · 4 / 16");
    user_presses("R");
    assert_contains(user_title(), "practice");
    user_clicks_text("← Lesson");
    assert_contains(user_title(), " · 4 / 16");
    user_closes();
}

TEST(every_diagram_opens_in_the_window) {
    for (int i = 0; i < PUZZLE_TYPE_COUNT; i++) {
        const PuzzleView *puzzle = puzzle_view_of(PUZZLE_TYPES[i]);
        for (const Diagram *const *each = puzzle->diagrams; *each; each++) {
            const Viewer *viewer = user_opens(
                phrase_printf("%s --diagram %s", puzzle->first_example, (*each)->name).text);
            user_waits(1);
            assert_true(viewer->swaps_map || mode_scene(viewer->top).diagram == *each);
            user_closes();
        }
    }
}

TEST(a_slide_that_is_too_long_scrolls_to_its_end) {
    const Viewer *viewer = user_opens("lock");
    Phrase text = {"## Long\n```quarterturn\nlock\n```\n"};
    for (int i = 0; i < 40; i++)
        phrase_append(&text, phrase_printf("- point %d\n", i).text);
    write_text("mine.md", text.text);
    user_drops("mine.md");
    assert_true(user_reads("point 0") && !user_reads("point 39"));
    assert_int_equal(viewer->ui.picture->cut_texts, 0);
    user_points(rect_centre(user_sees(HOT_SCROLLER, 0).rect));
    user_scrolls(-99);
    assert_true(user_reads("point 39") && !user_reads("point 0"));
    user_presses("S");
    assert_contains(viewer->notice.text.text, "cut short");
    user_presses("I");
    user_clicks_text("← Lesson");
    assert_string_equal(user_title(), "Long · 1 / 1");
    user_closes();
}

TEST(a_heading_never_hides_the_numbers_that_a_question_needs) {
    user_opens("lock");
    write_text("mine.md", "## Which cell?\n```quarterturn\nlock --at 294 --ask\n```\n"
                          "## At (1, 1), which cell?\n```quarterturn\nlock --at 294 --ask\n```\n");
    user_drops("mine.md");
    assert_true(user_reads("At offset (1, 1)"));
    user_presses("End");
    assert_false(user_reads("At offset"));
    user_closes();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_start_page_leads_everywhere_and_comes_to_rest),
        cmocka_unit_test(a_slide_invites_no_click_that_it_would_ignore),
        cmocka_unit_test(a_teachers_questions_are_answered_one_after_another),
        cmocka_unit_test(a_remote_goes_through_a_lesson),
        cmocka_unit_test(a_slide_plays_and_can_be_explored),
        cmocka_unit_test(a_lesson_follows_its_file_and_outlives_a_broken_edit),
        cmocka_unit_test(marks_become_a_lesson_and_a_picture_a_slide),
        cmocka_unit_test(a_wrong_reply_is_explained_and_not_scored),
        cmocka_unit_test(a_click_on_an_untouched_slide_tries_it_and_practice_leads_back),
        cmocka_unit_test(every_diagram_opens_in_the_window),
        cmocka_unit_test(a_slide_that_is_too_long_scrolls_to_its_end),
        cmocka_unit_test(a_heading_never_hides_the_numbers_that_a_question_needs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
