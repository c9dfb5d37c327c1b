/* A learner's run in the window. */
#include <sys/stat.h>

#include "render/scene/run/parts.h"
#include "tests/support/legibility.h"
#include "tests/support/user.h"

#define NO_UNDO TESTS_FOLDER "/runs/no-undo.json"

static const Run *run_on_show(void) {
    return playback_traces(user_viewer()->top->playback).trace->run;
}

static int line_on_show(void) {
    return run_on_show()->steps.items[user_position()].line;
}

static Hotspot hotspot_of(int part, int64_t value) {
    for (int i = 0;; i++) {
        const Hotspot hotspot = user_sees(HOT_BOARD, i);
        if (hotspot.part == part && (part == PART_GRID || hotspot.value == value))
            return hotspot;
    }
}

static void drop_run(void) {
    user_opens("");
    user_drops(NO_UNDO);
}

TEST(a_dropped_run_opens_at_its_clue_and_moves_by_line_and_by_change) {
    drop_run();
    const int64_t clue = user_position();
    assert_contains(user_title(), "Lock and Key · no-undo.py · ");
    assert_true(user_reads("Line 29 makes board[3][3] = 3."));
    user_presses("Right");
    assert_int_equal(user_position(), clue + 1);
    user_presses("Down"); /* past the call of is_open, which only gives the board another name */
    assert_true(user_reads("Line 29 makes board[3][4] = 3."));
    user_presses("Up");
    assert_int_equal(user_position(), clue);
    user_presses("End N");
    assert_int_equal(user_position(), clue);

    user_clicks_text("The right search");
    assert_contains(user_title(), "offsets · 0 /");
    user_presses("B");
    assert_false(document_is_unsaved(user_viewer()->bottom->document));
    user_clicks_text("Your run");
    assert_int_equal(user_position(), clue);
    user_closes();
}

TEST(a_click_goes_to_a_lines_next_execution_or_a_cells_next_change) {
    drop_run();
    user_resizes(1280, 640); /* so that the source scrolls */
    const int64_t clue = user_position();
    user_clicks(rect_centre(hotspot_of(PART_LINE, 31).rect));
    assert_true(user_reads("Line 31 is never executed"));
    user_clicks(rect_centre(hotspot_of(PART_LINE, 24).rect));
    assert_int_equal(line_on_show(), 24);
    assert_true(user_position() > clue);

    user_clicks(rect_centre(lattice_cell(hotspot_of(PART_GRID, 0).lattice, 4, 4)));
    assert_true(user_reads("Line 29 makes board[4][4] = 3."));
    user_clicks(rect_centre(lattice_cell(hotspot_of(PART_GRID, 0).lattice, 8, 0)));
    assert_true(user_reads("board[8][0] never changes"));
    user_closes();
}

TEST(marks_are_saved_with_the_run) {
    drop_run();
    const int64_t clue = user_position();
    user_presses("B Ctrl+S Ctrl+A");
    user_types("marked.json");
    user_presses("Return");
    user_drops(TESTS_FOLDER "/runs/crash.json");
    assert_contains(user_title(), "crash.py");
    user_drops("marked.json");
    user_presses("Home ]");
    assert_contains(user_title(), "no-undo.py");
    assert_int_equal(user_position(), clue);
    user_closes();
}

TEST(an_export_outlives_its_run) {
    drop_run();
    user_presses("Home Down Down Down X");
    user_clicks_text("Up to here");
    assert_true(user_reads("--every change"));
    user_presses("Return");
    user_pastes("[[2,2],[2,0]]");
    user_waits_for_work();
    struct stat found;
    assert_int_equal(stat("quarterturn-lock.png", &found), 0);
    user_closes();
}

/* Practice, races and the rest are a search's, and must not be reached with a run. */
TEST(no_key_breaks_a_run) {
    drop_run();
    for (int key = ' '; key <= '~'; key++) {
        if (key == 'q' || key == 'i')
            continue;
        user_presses_key((Key){.code = (KeyCode)key});
        user_waits(0.05);
        user_presses("Escape");
        if (!run_on_show())
            user_presses("Z");
        assert_non_null(run_on_show());
    }
    user_closes();
}

TEST(a_phone_has_the_board_the_code_and_the_clues) {
    drop_run();
    user_holds_phone(360, 640);
    const int64_t clue = user_position();
    user_presses("Home");
    user_clicks_text("Next clue");
    assert_int_equal(user_position(), clue);
    user_waits(1);
    assert_true(user_reads("board[x + i][y + j]"));
    assert_string_equal(find_illegible_text(user_viewer()->ui.picture).text, "");
    user_clicks_text("Code");
    assert_true(user_reads("is_open(board, m, n)"));
    assert_string_equal(find_illegible_text(user_viewer()->ui.picture).text, "");
    user_closes();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dropped_run_opens_at_its_clue_and_moves_by_line_and_by_change),
        cmocka_unit_test(a_click_goes_to_a_lines_next_execution_or_a_cells_next_change),
        cmocka_unit_test(marks_are_saved_with_the_run),
        cmocka_unit_test(an_export_outlives_its_run),
        cmocka_unit_test(no_key_breaks_a_run),
        cmocka_unit_test(a_phone_has_the_board_the_code_and_the_clues),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
