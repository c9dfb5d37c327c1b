/* The start page, lessons, practice and checks, as a learner and a teacher use them. */
#include <unistd.h>

#include "render/output/safe_file.h"
#include "render/scene/quiz/question.h"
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

static Desk *open_lesson_file(void) {
    Desk *desk = user_opens("lock");
    write_text("mine.md", LESSON);
    user_drops("mine.md");
    return desk;
}

TEST(the_start_page_leads_everywhere_and_comes_to_rest) {
    const Desk *desk = user_opens("");
    assert_true(user_reads("Learn") && user_reads("Watch") && user_reads("Practise"));
    assert_true(viewer_patience(user_viewer()) < 2);
    user_waits(90);
    assert_true(viewer_patience(user_viewer()) == HUGE_VAL);
    user_presses("Space");
    assert_string_equal(user_title(), "Lock and Key · offsets · 0 / 297");
    assert_true(desk->top->playback->player.is_playing);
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

TEST(a_remote_goes_through_a_lesson) {
    static const char *const ON[] = {"Right", "PageDown", "]", "Space"};
    static const char *const BACK[] = {"Left", "PageUp", "[", "Home"};
    open_lesson_file();
    for (int i = 0; i < COUNT_OF(ON); i++) {
        user_presses(ON[i]);
        assert_string_equal(user_title(), "Two turns · 2 / 3");
        assert_false(user_reads("The reason."));
        user_presses(ON[i]);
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
    const Desk *desk = open_lesson_file();
    user_presses("End");
    const int64_t first = mode_scene(desk->top).position;
    user_waits(40);
    assert_int_equal(mode_scene(desk->top).position, first + 5); /* to the verdict of a 2×2 board */
    user_presses("Return");
    assert_string_equal(user_title(), "Clock Hands · chase · 54 / 96");
    user_presses("Right B Escape");
    assert_string_equal(user_title(), "Two turns · 3 / 3");
    user_presses("Q");
    assert_true(desk->has_quit);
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

static void reply_by_keys(const Question *question, ReplyKind kind) {
    const Reply *right = &question->right;
    if (kind == REPLY_OPTION) {
        const char *label = question->options[right->option].text;
        user_presses(user_reads("or type it.") ? label
                                               : phrase_printf("%d", right->option + 1).text);
        return;
    }
    Cell at = question->first.cell;
    user_presses(kind == REPLY_PIECE ? "" : "Down");
    for (int turns = question->first.option;
         kind == REPLY_PIECE && turns % PIECE_TURNS != right->option; turns++)
        user_presses("Return");
    for (int row = question->range.top; row <= question->range.bottom; row++) {
        for (int col = question->range.left; col <= question->range.right; col++) {
            if (kind == REPLY_CELLS ? !(right->cells[row] >> col & 1)
                                    : row != right->cell.row || col != right->cell.col)
                continue;
            for (; at.row != row; at.row += at.row < row ? 1 : -1)
                user_presses(at.row < row ? "Down" : "Up");
            for (; at.col != col; at.col += at.col < col ? 1 : -1)
                user_presses(at.col < col ? "Right" : "Left");
            user_presses(kind == REPLY_PIECE ? "" : "Return");
        }
    }
    user_presses(kind == REPLY_CELL ? "" : "Space");
}

static void reply_by_mouse(const Question *question, ReplyKind kind) {
    const Reply *right = &question->right;
    if (kind == REPLY_OPTION) {
        user_clicks(rect_centre(user_sees(HOT_OPTION, right->option).rect));
    } else if (kind == REPLY_CELL) {
        user_clicks(rect_centre(
            lattice_cell(user_sees(HOT_REPLY, 0).lattice, right->cell.row, right->cell.col)));
    } else if (kind == REPLY_CELLS) {
        for (int i = 0; i < MAX_GRID_SIZE * MAX_GRID_SIZE; i++) {
            const int row = i / MAX_GRID_SIZE;
            if (right->cells[row] >> i % MAX_GRID_SIZE & 1)
                user_clicks(rect_centre(
                    lattice_cell(user_sees(HOT_REPLY, 0).lattice, row, i % MAX_GRID_SIZE)));
        }
    } else {
        for (int turns = question->first.option; turns % PIECE_TURNS != right->option; turns++)
            user_clicks(rect_centre(user_sees(HOT_PIECE, 0).rect));
        const Hotspot piece = user_sees(HOT_PIECE, 0);
        const Point from = rect_centre(piece.rect);
        user_drags(
            from,
            (Point){from.x + (right->cell.col - question->first.cell.col) * piece.lattice.cell,
                    from.y + (right->cell.row - question->first.cell.row) * piece.lattice.cell});
    }
    if (kind == REPLY_CELLS || kind == REPLY_PIECE)
        user_clicks_text("Check");
}

TEST(every_method_can_be_practised_by_keys_and_by_mouse) {
    for (int round = 0; method_at(round / 2); round++) {
        const Method *method = method_at(round / 2);
        const Desk *desk =
            user_opens(phrase_printf("%s --method %s", puzzle_view_of(method->type)->first_example,
                                     method->name)
                           .text);
        user_presses("R");
        int asked = 0;
        for (; mode_scene(desk->top).quiz; asked++) {
            const Scene scene = mode_scene(desk->top);
            assert_false(user_reads("Step") || user_reads("Search map") || user_reads("Method:"));
            Question question;
            assert_true(question_pose(scene.quiz->type, scene.trace, scene.position, LANGUAGE_EN,
                                      &question));
            (round % 2 ? reply_by_mouse : reply_by_keys)(&question, scene.quiz->type->kind);
            assert_contains(user_title(),
                            phrase_printf("%d of %d right", asked + 1, asked + 1).text);
            user_presses("Space");
        }
        assert_in_range(asked, 3, 14);
        assert_true(user_reads("That is the whole search"));
        user_presses("Space");
        assert_false(puzzle_equal(&mode_scene(desk->top).trace->puzzle,
                                  &desk->bottom->document->saved.puzzle));
        user_presses("R");
        assert_ptr_equal(desk->top, desk->bottom);
        user_closes();
    }
}

TEST(a_wrong_reply_is_explained_and_not_scored) {
    open_lesson_file();
    user_presses("Right 3");
    user_waits(1);
    assert_true(user_reads("not 3 times"));
    user_closes();

    user_opens("clocks-lesson");
    user_presses("R Space");
    assert_contains(user_title(), "0 of 1 right");
    user_closes();
}

TEST(a_solution_runs_only_when_asked_and_its_slip_is_shown) {
    const Desk *desk = user_opens("lock");
    char *folder = getcwd(NULL, 0);
    const Phrase program = phrase_printf(
        "open('%s/ran', 'w').close()\ndef solution(key, lock):\n    return False\n", folder);
    free(folder);
    user_pastes(program.text);
    assert_true(user_reads("Check this solution?"));
    user_presses("Return Escape");
    user_waits_for_work();
    assert_int_not_equal(access("ran", F_OK), 0);

    user_pastes(program.text);
    user_presses("Y");
    user_waits_for_work();
    assert_int_equal(access("ran", F_OK), 0);
    user_presses("Return");
    assert_ptr_equal(desk->top, desk->bottom);
    assert_non_null(document_slip(desk->bottom->document));
    assert_true(user_position() > 0);

    user_pastes("def solution(clockHands):\n    while True:\n        pass\n");
    user_presses("Y Escape");
    assert_ptr_equal(desk->top, desk->bottom);
    user_closes();
}

TEST(long_code_scrolls_by_wheel_drag_and_keys_until_the_next_step) {
    user_opens("clocks-algebra --method algebra --at answer --code java");
    const Rect code = user_sees(HOT_SCROLLER, 0).rect;
    assert_false(user_reads("class Solution"));
    user_points(rect_centre(code));
    user_scrolls(99);
    assert_true(user_reads("class Solution"));
    user_drags(rect_centre(code), (Point){rect_centre(code).x, code.y});
    assert_false(user_reads("class Solution"));
    const double bar = rect_right(code) - 2;
    user_drags((Point){bar, rect_centre(code).y}, (Point){bar, code.y});
    assert_true(user_reads("class Solution"));

    const double top = user_sees(HOT_SCROLLER, 0).lattice.origin.y;
    for (int i = 0; i < 50 && !strstr(viewer_focus_name(user_viewer()).text, "scroll"); i++)
        user_presses("Tab");
    user_presses("Down Down");
    const Lattice rows = user_sees(HOT_SCROLLER, 0).lattice;
    assert_near(rows.origin.y, top - 2 * rows.cell, 0.01);
    user_presses("Home");
    assert_near(user_sees(HOT_SCROLLER, 0).lattice.origin.y, top, 0.01);
    user_closes();
}

TEST(a_click_on_an_untouched_slide_tries_it_and_practice_leads_back) {
    user_opens("lesson:clocks --slide 4");
    user_clicks(rect_centre(user_sees(HOT_BOARD, 0).rect));
    assert_true(user_reads("You are playing by hand."));
    user_clicks_text("← Lesson");
    user_presses("R");
    assert_contains(user_title(), "practice");
    user_clicks_text("← Lesson");
    assert_contains(user_title(), " · 4 / 16");
    user_closes();
}

TEST(on_a_phone_a_question_says_how_to_reply_and_zooms) {
    user_opens("lesson:lock --slide 3");
    user_holds_phone(390, 844);
    assert_true(user_reads("tap to turn it"));
    assert_true(viewer_show_built_in(user_viewer(), "lock", 6));
    user_waits(1);
    assert_true(user_reads("Tap a cell.") && user_reads("lock hole"));
    const Hotspot before = user_sees(HOT_REPLY, 0);
    user_points(rect_centre(before.rect));
    user_scrolls(2);
    assert_true(user_sees(HOT_REPLY, 0).lattice.cell > 1.3 * before.lattice.cell);
    user_closes();
}

TEST(every_diagram_opens_in_the_window) {
    for (int i = 0; i < PUZZLE_TYPE_COUNT; i++) {
        const PuzzleView *puzzle = puzzle_view_of(PUZZLE_TYPES[i]);
        for (const Diagram *const *each = puzzle->diagrams; *each; each++) {
            const Desk *desk = user_opens(
                phrase_printf("%s --diagram %s", puzzle->first_example, (*each)->name).text);
            user_waits(1);
            assert_true(desk->swaps_map || mode_scene(desk->top).diagram == *each);
            user_closes();
        }
    }
}

TEST(a_slide_that_is_too_long_scrolls_to_its_end) {
    const Desk *desk = user_opens("lock");
    Phrase text = {"## Long\n```quarterturn\nlock\n```\n"};
    for (int i = 0; i < 40; i++)
        phrase_append(&text, phrase_printf("- point %d\n", i).text);
    write_text("mine.md", text.text);
    user_drops("mine.md");
    assert_true(user_reads("point 0") && !user_reads("point 39"));
    assert_int_equal(desk->ui.picture->cut_texts, 0);
    user_points(rect_centre(user_sees(HOT_SCROLLER, 0).rect));
    user_scrolls(-99);
    assert_true(user_reads("point 39") && !user_reads("point 0"));
    user_presses("S");
    assert_contains(desk->notice.text.text, "cut short");
    user_presses("I");
    user_clicks_text("← Lesson");
    assert_string_equal(user_title(), "Long · 1 / 1");
    user_closes();
}

TEST(a_number_is_typed_by_its_value) {
    user_opens("lock --method bitmask");
    user_presses("R 4");
    assert_true(user_reads("Right! The key covers the box at 4 offsets."));
    user_closes();
}

TEST(a_traceback_keeps_its_lines_and_a_pass_takes_the_slip_away) {
    const Desk *desk = user_opens("lock");
    user_pastes("def solution(key, lock):\n    return key[99]\n");
    user_presses("Y");
    user_waits_for_work();
    assert_contains(viewer_speech(user_viewer()).text, "\n    return key[99]\n");
    user_presses("Return");
    assert_true(user_reads("your program crashes"));
    user_presses("K Y Ctrl+V Y");
    user_waits_for_work();
    assert_true(user_reads("Passed"));
    assert_null(document_slip(desk->bottom->document));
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

TEST(k_goes_through_the_languages_and_a_button_copies_the_program) {
    user_opens("clocks-lesson --at 657");
    user_presses("K K");
    user_clicks_text("Copy");
    assert_contains(user_clipboard(), "public int solution(int[][] clockHands)");
    user_presses("H");
    assert_true(user_reads("top[0]"));
    user_closes();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_start_page_leads_everywhere_and_comes_to_rest),
        cmocka_unit_test(a_slide_invites_no_click_that_it_would_ignore),
        cmocka_unit_test(a_remote_goes_through_a_lesson),
        cmocka_unit_test(a_slide_plays_and_can_be_explored),
        cmocka_unit_test(a_lesson_follows_its_file_and_outlives_a_broken_edit),
        cmocka_unit_test(marks_become_a_lesson_and_a_picture_a_slide),
        cmocka_unit_test(every_method_can_be_practised_by_keys_and_by_mouse),
        cmocka_unit_test(a_wrong_reply_is_explained_and_not_scored),
        cmocka_unit_test(a_solution_runs_only_when_asked_and_its_slip_is_shown),
        cmocka_unit_test(long_code_scrolls_by_wheel_drag_and_keys_until_the_next_step),
        cmocka_unit_test(a_click_on_an_untouched_slide_tries_it_and_practice_leads_back),
        cmocka_unit_test(on_a_phone_a_question_says_how_to_reply_and_zooms),
        cmocka_unit_test(every_diagram_opens_in_the_window),
        cmocka_unit_test(a_slide_that_is_too_long_scrolls_to_its_end),
        cmocka_unit_test(a_number_is_typed_by_its_value),
        cmocka_unit_test(a_traceback_keeps_its_lines_and_a_pass_takes_the_slip_away),
        cmocka_unit_test(a_heading_never_hides_the_numbers_that_a_question_needs),
        cmocka_unit_test(k_goes_through_the_languages_and_a_button_copies_the_program),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
