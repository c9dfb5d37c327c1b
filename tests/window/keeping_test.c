/* Bringing, editing, saving and exporting, with nothing lost on the way. */
#include <unistd.h>

#include "render/output/safe_file.h"
#include "tests/support/puzzles.h"
#include "tests/support/user.h"

static Phrase contents(const char *path) {
    Phrase text = {""};
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    assert_true(fread(text.text, 1, sizeof text.text - 1, file) > 0);
    fclose(file);
    return text;
}

static bool exists(const char *path) {
    return access(path, F_OK) == 0;
}

static void write_text(const char *path, const char *text) {
    Error error;
    assert_true(write_file_safely(path, text, strlen(text), &error));
}

static bool shows(const Viewer *viewer, const char *text) {
    const Puzzle puzzle = puzzle_from(text);
    return puzzle_equal(&puzzle, &viewer->bottom->document->saved.puzzle) &&
           puzzle_equal(&puzzle, &playback_traces(viewer->bottom->playback).trace->puzzle);
}

static void save_as(const char *name) {
    user_presses("Ctrl+S");
    user_types(name);
    user_presses("Return");
}

TEST(a_bad_paste_or_drop_leaves_the_puzzle_as_it_was) {
    const Viewer *viewer = user_opens("22/20");
    user_pastes("[[0,1],[2]]");
    assert_true(viewer->notice.is_error);
    write_text("empty.json", "");
    user_drops("empty.json");
    assert_true(viewer->notice.is_error);
    assert_true(shows(viewer, "22/20"));

    write_text("two.txt", "[[1,1],[1,3]]\n[[3]]\n");
    user_drops("two.txt");
    assert_true(shows(viewer, "11/13"));
    user_clicks_text("Case 1 / 2");
    assert_true(shows(viewer, "[[3]]"));
    user_presses("Ctrl+C");
    assert_string_equal(user_clipboard(), "{\"clockHands\":[[3]]}");
    user_closes();
}

TEST(the_editor_changes_undoes_and_answers) {
    const Viewer *viewer = user_opens("[[3]]");
    user_presses("E");
    user_waits_for_work();
    assert_true(user_reads("Answer: 1"));
    user_clicks(rect_centre(picture_bounds(viewer->ui.picture)));
    user_waits_for_work();
    assert_true(user_reads("Answer: 0"));
    user_presses("= =");
    assert_true(shows(viewer, "000/000/000"));
    user_presses("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z");
    assert_true(shows(viewer, "[[3]]"));
    user_presses("Ctrl+Y Ctrl+Y");
    assert_true(shows(viewer, "00/00"));
    user_closes();
}

TEST(a_good_paste_takes_away_the_complaint_about_a_bad_one) {
    const Viewer *viewer = user_opens("lock");
    viewer_handle(user_viewer(), &(UserEvent){USER_PASTES, .bytes = "hello", .size = 5});
    assert_true(viewer->notice.is_error);
    viewer_handle(user_viewer(), &(UserEvent){USER_PASTES, .bytes = "22/20", .size = 5});
    assert_false(viewer->notice.is_error);
    user_closes();
}

TEST(tab_in_the_editor_reaches_nothing_behind_it) {
    user_opens("clocks-lesson --at 657");
    user_presses("E");
    int grids = 0;
    for (user_presses("Tab"); user_focus().text[0]; user_presses("Tab"))
        grids += strncmp(user_focus().text, "Row ", 4) == 0;
    assert_int_equal(grids, 1);
    user_closes();
}

TEST(an_edit_is_never_lost_without_a_question) {
    const Viewer *viewer = user_opens("22/20");
    user_presses("E = Escape Q");
    assert_false(viewer->has_quit);
    user_presses("Escape");
    user_pastes("33/22");
    user_presses("Escape");
    assert_true(shows(viewer, "220/200/000"));

    user_pastes("33/22");
    user_presses("S");
    user_types("내 문제.json");
    user_presses("Return");
    assert_string_equal(contents("내 문제.json").text,
                        "{\"clockHands\":[[2,2,0],[2,0,0],[0,0,0]]}\n");
    assert_true(shows(viewer, "33/22"));
    user_presses("E - Escape Q D");
    assert_true(viewer->has_quit);
    user_closes();
}

TEST(a_save_never_overwrites_unasked) {
    user_opens("[[1]]");
    write_text("mine.json", "precious");
    save_as("mine.json");
    user_presses("Return Escape");
    assert_string_equal(contents("mine.json").text, "precious");
    user_presses("Return Y");
    assert_string_equal(contents("mine.json").text, "{\"clockHands\":[[1]]}\n");
    save_as("no/folder.json");
    assert_true(user_reads("Cannot write"));

    write_text("quarterturn-chase-0.png", "precious");
    user_presses("Escape S");
    assert_string_equal(contents("quarterturn-chase-0.png").text, "precious");
    assert_contains(contents("quarterturn-chase-0-2.png").text, "PNG");
    user_closes();
}

TEST(marks_are_saved_walked_and_guarded) {
    const Viewer *viewer = user_opens("22/20");
    user_presses("M Right B Right Right B Right B B");
    save_as("lesson.json");
    assert_string_equal(contents("lesson.json").text,
                        "{\"clockHands\":[[2,2],[2,0]],\"method\":\"algebra\",\"marks\":[1,3]}\n");
    user_pastes("[[1]]");
    user_drops("lesson.json");
    user_waits_for_work();
    user_waits(6); /* the notice of the save goes */
    user_presses("Ctrl+S");
    assert_true(user_reads("lesson.json"));
    user_presses("Escape ] ] ]");
    assert_int_equal(user_position(), 3);
    user_presses("[");
    assert_int_equal(user_position(), 1);

    user_presses("M B Escape E = Escape");
    assert_int_equal(viewer->bottom->document->saved.mark_count, 2);
    user_presses("= Y");
    assert_int_equal(viewer->bottom->document->saved.mark_count, 0);
    user_presses("Ctrl+Z");
    assert_int_equal(viewer->bottom->document->saved.mark_count, 2);
    user_closes();
}

TEST(the_export_panel_writes_what_its_command_line_says) {
    user_opens("clocks-lesson");
    user_presses("X");
    user_clicks_text("The answer");
    user_presses("Tab Backspace");
    user_clicks_text("Folder");
    assert_true(user_reads("-o quarterturn-clocks/"));
    user_clicks_text("960x540");
    assert_true(user_reads("6 frames"));
    user_presses("Tab");
    user_types("it's $HOME/");
    user_presses("Return Ctrl+C");
    assert_string_equal(user_clipboard(),
                        "quarterturn export example:clocks-lesson -o 'it'\\''s $HOME/' "
                        "--method chase --from answer --to answer --every row --layout "
                        "figure --theme light --size 960x540 --lang en");
    user_waits_for_work();
    assert_true(exists("it's $HOME/000006.png"));
    assert_false(exists("it's $HOME/000007.png"));
    user_closes();
}

TEST(the_command_for_a_page_has_only_what_a_page_takes) {
    user_opens("clocks-lesson");
    user_presses("Down Down X Tab");
    user_types("a.html");
    user_presses("Return Ctrl+C");
    assert_string_equal(user_clipboard(),
                        "quarterturn export example:clocks-lesson -o a.html --method chase --at 5 "
                        "--layout figure --theme light --lang en");
    user_closes();
}

TEST(one_escape_cancels_a_dialog_whatever_has_the_focus) {
    const Viewer *viewer = user_opens("lock");
    user_presses("Right B Q Tab Escape");
    assert_true(viewer->top == viewer->bottom && !viewer->has_quit);
    user_closes();
}

TEST(an_export_asks_before_it_replaces_and_can_be_cancelled) {
    const Viewer *viewer = user_opens("clocks-largest");
    write_text("film.gif", "precious");
    user_presses("X Left Down Left Tab"); /* every step of the answer */
    user_types("film.gif");
    user_presses("Return");
    assert_null(viewer->export);
    user_presses("Y");
    assert_non_null(viewer->export);
    user_presses("Delete");
    user_waits_for_work();
    assert_true(user_reads("Cancelled"));
    assert_string_equal(contents("film.gif").text, "precious");
    user_closes();
}

TEST(a_file_with_more_than_the_puzzle_is_not_offered_again) {
    user_opens("lock");
    write_text("noted.json", "{\"clockHands\":[[3]],\"notes\":\"week 2\"}");
    user_drops("noted.json");
    user_presses("B Ctrl+S");
    assert_true(user_reads("my-clocks.json"));
    user_presses("Return");
    assert_contains(contents("noted.json").text, "week 2");

    write_text("spaced.json", "{\n  \"clockHands\": [[1]]\n}\n");
    user_drops("spaced.json");
    user_presses("Ctrl+S");
    assert_true(user_reads("spaced.json"));
    user_closes();
}

TEST(a_file_that_appears_during_an_export_is_kept) {
    user_opens("clocks-lesson");
    user_presses("X Left Left Tab");
    user_types("film.gif");
    user_presses("Return");
    write_text("film.gif", "precious");
    user_waits_for_work();
    assert_string_equal(contents("film.gif").text, "precious");
    user_closes();
}

TEST(a_mark_past_the_end_is_told_of_and_can_be_dropped) {
    const Viewer *viewer = user_opens("lock");
    const SavedPuzzle *saved = &viewer->bottom->document->saved;
    user_pastes("{\"clockHands\":[[2,2],[2,0]],\"method\":\"chase\",\"marks\":[7,97,500]}");
    assert_true(user_reads("2 marks lie past the end"));
    user_presses("Escape ]");
    assert_int_equal(saved->mark_count, 3);
    assert_int_equal(user_position(), 7);
    user_presses("] Y");
    assert_int_equal(saved->mark_count, 1);
    user_presses("Ctrl+Z");
    assert_int_equal(saved->mark_count, 3);
    user_closes();
}

TEST(marks_with_no_method_stay_with_the_one_that_opened_them) {
    const Viewer *viewer = user_opens("lock");
    user_pastes("{\"clockHands\":[[2,2],[2,0]],\"marks\":[3]}");
    user_presses("M ]");
    assert_true(user_reads("belong to chase"));
    user_presses("Q");
    assert_true(viewer->has_quit);
    user_closes();
}

TEST(the_export_panel_exports_what_is_on_show) {
    user_opens("clocks-lesson");
    user_presses("Down Down X Ctrl+C");
    assert_contains(user_clipboard(), "--from 5 --to 5 --every row");
    user_presses("Escape Home");
    user_clicks(rect_centre(lattice_cell(user_sees(HOT_BOARD, 0).lattice, 2, 2)));
    user_presses("X");
    assert_true(user_reads("No command line"));
    user_presses("Return");
    user_waits_for_work();
    assert_true(exists("quarterturn-clocks.png"));
    user_presses("Escape");
    assert_contains(user_title(), "by hand");
    user_closes();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_paste_or_drop_leaves_the_puzzle_as_it_was),
        cmocka_unit_test(the_editor_changes_undoes_and_answers),
        cmocka_unit_test(a_good_paste_takes_away_the_complaint_about_a_bad_one),
        cmocka_unit_test(tab_in_the_editor_reaches_nothing_behind_it),
        cmocka_unit_test(an_edit_is_never_lost_without_a_question),
        cmocka_unit_test(a_save_never_overwrites_unasked),
        cmocka_unit_test(marks_are_saved_walked_and_guarded),
        cmocka_unit_test(the_export_panel_writes_what_its_command_line_says),
        cmocka_unit_test(the_command_for_a_page_has_only_what_a_page_takes),
        cmocka_unit_test(one_escape_cancels_a_dialog_whatever_has_the_focus),
        cmocka_unit_test(an_export_asks_before_it_replaces_and_can_be_cancelled),
        cmocka_unit_test(a_file_with_more_than_the_puzzle_is_not_offered_again),
        cmocka_unit_test(a_file_that_appears_during_an_export_is_kept),
        cmocka_unit_test(a_mark_past_the_end_is_told_of_and_can_be_dropped),
        cmocka_unit_test(marks_with_no_method_stay_with_the_one_that_opened_them),
        cmocka_unit_test(the_export_panel_exports_what_is_on_show),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
