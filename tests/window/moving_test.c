/* Getting about in a search, by key and by mouse. */
#include "app/viewer/model/offers.h"
#include "tests/support/legibility.h"
#include "tests/support/puzzles.h"
#include "tests/support/user.h"

#define assert_at(viewer, expected)                                                                \
    assert_int_equal((viewer)->top->playback->player.position, expected)

static Point cell_of(Hotspot grid, int row, int col) {
    return rect_centre(lattice_cell(grid.lattice, row, col));
}

static void go_to(const char *where) {
    user_presses("G");
    user_types(where);
    user_presses("Return");
}

TEST(keys_move_by_every_grain) {
    const Viewer *viewer = user_opens("clocks-lesson");
    assert_string_equal(user_title(), "Clock Hands · chase · 0 / 4608");
    user_presses("Left Right Right Right Left"); /* each during the motion of the last */
    assert_at(viewer, 2);
    user_presses("Down Down");
    assert_at(viewer, 9);
    user_presses("Up");
    assert_at(viewer, 5);
    user_presses("PageDown PageDown PageUp");
    assert_at(viewer, 18);
    user_presses("N N");
    assert_true(user_position() > 5 * 18);
    user_presses("P");
    assert_at(viewer, 5 * 18);
    user_presses("A");
    assert_at(viewer, 37 * 18);
    user_presses("End Right Down PageDown");
    assert_string_equal(user_title(), "Clock Hands · chase · 4608 / 4608");
    user_presses("Home PageUp Up L");
    assert_string_equal(user_title(), "고고학 최고의 발견 · chase · 0 / 4608");
    assert_true(user_reads("풀이법: 첫 행 탐색(chase)") && user_reads("연립방정식"));
    user_closes();
}

TEST(frames_add_up_to_a_step) {
    const Viewer *viewer = user_opens("lock");
    user_presses(". . .");
    assert_at(viewer, 1);
    assert_near(viewer->top->playback->player.phase, 0.25, 1e-6);
    user_waits(1);
    assert_near(viewer->top->playback->player.phase, 0.25, 1e-6);
    user_presses(", , ,");
    assert_at(viewer, 0);
    user_closes();
}

TEST(playing_follows_the_clock_and_then_sleeps) {
    user_opens("lock");
    assert_true(viewer_idle_seconds(user_viewer()) == HUGE_VAL);
    user_presses("= Space");
    user_waits(5);
    assert_in_range(user_position(), 20, 21);
    viewer_advance(user_viewer(), 5); /* one slow frame */
    assert_in_range(user_position(), 40, 41);
    user_presses("Space");
    user_waits(1);
    assert_true(viewer_idle_seconds(user_viewer()) == HUGE_VAL);
    user_presses("- - - - - - - -");
    assert_true(user_reads("1 step in 4 s"));
    user_closes();
}

TEST(the_top_speed_shows_verdicts_calmly_and_ends_in_ten_seconds) {
    Viewer *viewer = user_opens("clocks-largest");
    for (int i = 0; i < 30; i++)
        user_presses("+");
    user_presses("Space");
    int frames = 0;
    int changes = 0;
    for (; viewer->top->playback->player.is_playing; frames++) {
        const int64_t before = user_position();
        viewer_advance(user_viewer(), 1.0 / 60);
        changes += user_position() != before;
        assert_int_equal(user_position() % (8 * 8 + 2), 0);
    }
    assert_at(viewer, 4325376);
    assert_in_range(frames, 590, 630);
    assert_in_range(changes, 20, 30);
    user_closes();
}

TEST(a_typed_where_is_reached_or_explained) {
    const Viewer *viewer = user_opens("lock");
    go_to("place:90:1:1");
    assert_at(viewer, 297);
    go_to("attempt:999");
    assert_true(user_reads("out of range"));
    user_types("1 20");
    user_presses("Return");
    assert_at(viewer, 120);
    assert_ptr_equal(viewer->top, viewer->bottom);
    user_closes();
}

TEST(a_held_key_steps_on_but_toggles_once) {
    const Viewer *viewer = user_opens("lock");
    for (int i = 0; i < 4; i++) {
        user_presses_key((Key){KEY_RIGHT, .is_repeat = i > 0});
        user_presses_key((Key){'d', .is_repeat = i > 0});
    }
    assert_at(viewer, 4);
    assert_true(viewer->look.digits);
    user_closes();
}

TEST(the_menu_has_every_key_and_its_entries_work) {
    const Viewer *viewer = user_opens("lock");
    user_presses("?");
    const Offers offers = offers_of(viewer->bottom);
    assert_true(offers.count > 40);
    for (int shows_moves = 0; shows_moves <= 1; shows_moves++) {
        int listed = 0;
        for (int i = 0; i < offers.count; i++) {
            const Control *control = offers.actions[i].control;
            if ((control->group == GROUP_MOVE) != shows_moves || control->codes[0] == '?' ||
                control->codes[0] == KEY_ESCAPE)
                continue;
            assert_true(user_reads(control->label->text[LANGUAGE_EN]));
            listed++;
        }
        assert_in_range(listed, 10, 26);
        if (!shows_moves)
            user_clicks_text("Moves and keys");
    }
    user_clicks_text("The end");
    assert_at(viewer, 297);
    assert_ptr_equal(viewer->top, viewer->bottom);
    user_closes();
}

TEST(the_timeline_and_the_map_go_where_they_are_clicked) {
    const Viewer *viewer = user_opens("clocks-lesson");
    const Rect line = viewer->top->playback->timeline;
    user_drags((Point){line.x + 20, rect_bottom(line) - 8},
               (Point){rect_centre(line).x, rect_bottom(line) - 8});
    assert_in_range(user_position(), 2304 - 8, 2304 + 8);
    const Point winner = cell_of(user_sees(HOT_MAP, 0), 2, 4);
    user_points(winner);
    assert_true(user_reads("Attempt 37 ·"));
    user_clicks(winner);
    assert_at(viewer, 37 * 18);
    user_closes();
}

TEST(the_key_is_dragged_and_turned_onto_an_attempt) {
    const Viewer *viewer = user_opens("lock");
    go_to("place:0:0:0");
    const Hotspot key = user_sees(HOT_PIECE, 0);
    user_drags(cell_of(key, 1, 1), cell_of(key, 2, 2));
    assert_true(user_reads("0° (1, 1)"));
    user_clicks(rect_centre(user_sees(HOT_PIECE, 0).rect));
    assert_at(viewer, 297);

    user_clicks(rect_centre(user_sees(HOT_BOARD, 2).rect)); /* the search ended before this */
    assert_true(user_reads("never tries"));
    assert_true(viewer->top->playback->player.is_playing);
    user_presses("Escape");
    assert_string_equal(user_title(), "Lock and Key · offsets · 297 / 297");
    user_closes();
}

TEST(clicks_set_the_top_row_or_solve_by_hand) {
    const Viewer *viewer = user_opens("clocks");
    const Hotspot clocks = user_sees(HOT_BOARD, 0);
    user_clicks(cell_of(user_sees(HOT_BOARD, 1), 0, 3));
    user_clicks(cell_of(user_sees(HOT_BOARD, 1), 0, 2));
    assert_at(viewer, (4 + 1 + 1) * 18);
    user_presses("Home");
    static const Cell ANSWER[] = {{1, 1}, {1, 2}, {3, 2}};
    for (int i = 0; i < COUNT_OF(ANSWER); i++)
        user_clicks(cell_of(clocks, ANSWER[i].row, ANSWER[i].col));
    assert_near(user_sees(HOT_BOARD, 0).rect.y, clocks.rect.y, 0);
    assert_memory_equal(&mode_scene(viewer->top).by_hand->now.clocks.hands, &(ClockGrid){0},
                        sizeof(ClockGrid));
    user_presses("Escape");
    assert_ptr_equal(viewer->top, viewer->bottom);
    user_closes();
}

TEST(the_wheel_zooms_about_the_pointer_and_a_drag_pans) {
    const Viewer *viewer = user_opens("clocks-largest");
    const Point at = cell_of(user_sees(HOT_BOARD, 0), 2, 5);
    const double cell = user_sees(HOT_BOARD, 0).lattice.cell;
    user_points(at);
    user_scrolls(4);
    assert_near(user_sees(HOT_BOARD, 0).lattice.cell, 2 * cell, 0.01);
    assert_near(cell_of(user_sees(HOT_BOARD, 0), 2, 5).x, at.x, 2);
    user_drags(at, (Point){at.x - 60, at.y});
    assert_near(cell_of(user_sees(HOT_BOARD, 0), 2, 5).x, at.x - 60, 3);
    assert_ptr_equal(viewer->top, viewer->bottom);
    user_closes();
}

TEST(a_race_runs_to_the_end_of_the_longer_trace) {
    user_opens("lock");
    user_presses("C End");
    assert_string_equal(user_title(), "Lock and Key · offsets | padded · 713 / 713");
    user_presses("C C");
    assert_string_equal(user_title(), "Lock and Key · offsets · 297 / 297");
    user_presses("M");
    assert_string_equal(user_title(), "Lock and Key · padded · 0 / 713");
    user_closes();
}

TEST(a_mistake_opens_at_the_attempt_that_it_gets_wrong) {
    user_opens("lock");
    user_presses("O");
    user_clicks_text("mistake-first-solution");
    user_waits_for_work();
    assert_true(user_position() > 0);
    assert_true(user_reads("returns 21"));
    user_closes();
}

TEST(a_first_click_on_a_top_clock_is_one_turn_and_can_be_undone) {
    const Viewer *viewer = user_opens("00/00");
    const Hotspot clocks = user_sees(HOT_BOARD, 0);
    user_clicks(cell_of(clocks, 0, 0));
    user_clicks(cell_of(clocks, 1, 1));
    const ClockGrid twice = {{{{1, 2}}, {{2, 1}}}};
    const ClockGrid once = {{{{1, 1}}, {{1, 0}}}};
    assert_memory_equal(&mode_scene(viewer->top).by_hand->now.clocks.hands, &twice, sizeof twice);
    user_presses("Ctrl+Z");
    assert_memory_equal(&mode_scene(viewer->top).by_hand->now.clocks.hands, &once, sizeof once);
    user_presses("Ctrl+Y");
    assert_memory_equal(&mode_scene(viewer->top).by_hand->now.clocks.hands, &twice, sizeof twice);
    user_presses("Ctrl+Z Ctrl+Z");
    assert_ptr_equal(viewer->top, viewer->bottom);
    user_closes();
}

TEST(the_right_hand_key_of_a_comparison_turns_from_its_own_rotation) {
    const Viewer *viewer = user_opens("lock --compare padded --at 4");
    Snapshot left;
    Snapshot right;
    trace_seek(playback_traces(viewer->bottom->playback).trace, 4, &left);
    trace_seek(playback_traces(viewer->bottom->playback).rival, 4, &right);
    assert_int_equal(left.choice.placement.rotation, 1);
    assert_int_equal(right.choice.placement.rotation, 0);
    user_clicks(rect_centre(user_sees(HOT_PIECE, 1).rect));
    assert_int_equal(viewer->bottom->playback->wanted.choice.placement.rotation, 1);
    user_closes();
}

TEST(left_and_right_cross_the_examples_in_the_same_row) {
    const Viewer *viewer = user_opens("lock");
    user_presses("O Down Down Right Return");
    assert_ptr_equal(document_example(viewer->bottom->document), PUZZLE_TYPES[1]->examples[2]);
    user_presses("O Left Return");
    assert_ptr_equal(document_example(viewer->bottom->document), PUZZLE_TYPES[0]->examples[2]);
    user_closes();
}

TEST(tab_and_the_arrows_do_what_a_mouse_does) {
    const Viewer *viewer = user_opens("00/00");
    for (int tabs = 0; strcmp(user_focus().text, "Row 0, col 0") != 0; tabs++) {
        assert_in_range(tabs, 0, 12);
        user_presses("Tab");
    }
    user_presses("Right Down Return");
    const ClockGrid turned = {{{{0, 1}}, {{1, 1}}}};
    assert_memory_equal(&mode_scene(viewer->top).by_hand->now.clocks.hands, &turned, sizeof turned);
    assert_string_equal(user_focus().text, "Row 1, col 1");
    int tabs = 0;
    while (viewer_handle(user_viewer(), &(UserEvent){USER_KEY, .key.code = KEY_TAB}))
        assert_in_range(++tabs, 1, 60); /* the last one is left to the host */
    assert_true(tabs > 10);
    user_closes();
}

TEST(a_long_search_leaves_the_keys_working) {
    const Viewer *viewer = user_opens("lock");
    const SavedPuzzle large = {.puzzle = puzzle_of_size(&(Rng){1}, PUZZLE_TYPES[1], 23, 0)};
    char *json = saved_to_json(&large);
    user_pastes(json);
    free(json);
    user_presses("Right Right");
    assert_at(viewer, 2);
    assert_true(viewer->top->playback->surveying.is_busy);
    assert_true(viewer_idle_seconds(user_viewer()) == 0);
    user_presses("A");
    assert_at(viewer, 2);
    user_closes();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_move_by_every_grain),
        cmocka_unit_test(frames_add_up_to_a_step),
        cmocka_unit_test(playing_follows_the_clock_and_then_sleeps),
        cmocka_unit_test(the_top_speed_shows_verdicts_calmly_and_ends_in_ten_seconds),
        cmocka_unit_test(a_typed_where_is_reached_or_explained),
        cmocka_unit_test(a_held_key_steps_on_but_toggles_once),
        cmocka_unit_test(the_menu_has_every_key_and_its_entries_work),
        cmocka_unit_test(the_timeline_and_the_map_go_where_they_are_clicked),
        cmocka_unit_test(the_key_is_dragged_and_turned_onto_an_attempt),
        cmocka_unit_test(clicks_set_the_top_row_or_solve_by_hand),
        cmocka_unit_test(the_wheel_zooms_about_the_pointer_and_a_drag_pans),
        cmocka_unit_test(a_race_runs_to_the_end_of_the_longer_trace),
        cmocka_unit_test(a_mistake_opens_at_the_attempt_that_it_gets_wrong),
        cmocka_unit_test(a_first_click_on_a_top_clock_is_one_turn_and_can_be_undone),
        cmocka_unit_test(the_right_hand_key_of_a_comparison_turns_from_its_own_rotation),
        cmocka_unit_test(left_and_right_cross_the_examples_in_the_same_row),
        cmocka_unit_test(tab_and_the_arrows_do_what_a_mouse_does),
        cmocka_unit_test(a_long_search_leaves_the_keys_working),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
