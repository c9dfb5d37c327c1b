/* Getting about in a search, by key and by mouse. */
#include "app/window/controls.h"
#include "tests/support/legibility.h"
#include "tests/support/user.h"

#define assert_at(app, expected) assert_int_equal((app)->player.position, expected)

static Point cell_of(Hotspot grid, int row, int col) {
    return rect_centre(lattice_cell(grid.lattice, row, col));
}

static void go_to(const char *where) {
    user_presses("G");
    user_types(where);
    user_presses("Return");
}

TEST(keys_move_by_every_grain) {
    const App *app = user_opens("clocks-lesson");
    assert_string_equal(user_title(), "Clock Hands · chase · 0 / 4608");
    user_presses("Left Right Right Right Left"); /* each during the motion of the last */
    assert_at(app, 2);
    user_presses("Down Down");
    assert_at(app, 9);
    user_presses("Up");
    assert_at(app, 5);
    user_presses("PageDown PageDown PageUp");
    assert_at(app, 18);
    user_presses("N N");
    assert_true(app->player.position > 5 * 18);
    user_presses("P");
    assert_at(app, 5 * 18);
    user_presses("A");
    assert_at(app, 37 * 18);
    user_presses("End Right Down PageDown");
    assert_string_equal(user_title(), "Clock Hands · chase · 4608 / 4608");
    user_presses("Home PageUp Up L");
    assert_string_equal(user_title(), "고고학 최고의 발견 · chase · 0 / 4608");
    user_closes();
}

TEST(frames_add_up_to_a_step) {
    const App *app = user_opens("lock");
    user_presses(". . .");
    assert_at(app, 1);
    assert_near(app->player.phase, 0.25, 1e-6);
    user_waits(1);
    assert_near(app->player.phase, 0.25, 1e-6);
    user_presses(", , ,");
    assert_at(app, 0);
    user_closes();
}

TEST(playing_follows_the_clock_and_then_sleeps) {
    App *app = user_opens("lock");
    assert_int_equal(app_patience(app), -1);
    user_presses("= Space");
    user_waits(5);
    assert_in_range(app->player.position, 20, 21);
    app_advance(app, 5); /* one slow frame */
    assert_in_range(app->player.position, 40, 41);
    user_presses("Space");
    user_waits(1);
    assert_int_equal(app_patience(app), -1);
    user_presses("- - - - - - - -");
    assert_true(user_reads("1 step in 4 s"));
    user_closes();
}

TEST(the_top_speed_shows_verdicts_calmly_and_ends_in_ten_seconds) {
    App *app = user_opens("clocks-largest");
    for (int i = 0; i < 30; i++)
        user_presses("Shift+=");
    user_presses("Space");
    int frames = 0;
    int changes = 0;
    for (; app->player.is_playing; frames++) {
        const int64_t before = app->player.position;
        app_advance(app, 1.0 / 60);
        changes += app->player.position != before;
        assert_int_equal(app->player.position % (8 * 8 + 2), 0);
    }
    assert_at(app, 4325376);
    assert_in_range(frames, 590, 630);
    assert_in_range(changes, 20, 30);
    user_closes();
}

TEST(a_typed_where_is_reached_or_explained) {
    const App *app = user_opens("lock");
    go_to("place:90:1:1");
    assert_at(app, 297);
    go_to("attempt:999");
    assert_true(user_reads("out of range"));
    user_types("1 20");
    user_presses("Return");
    assert_at(app, 120);
    assert_null(app->dialog);
    user_closes();
}

TEST(letters_work_under_a_korean_layout) {
    const App *app = user_opens("lock");
    user_presses_key((SDL_Keysym){.sym = 0x3141 /* ㅁ, on A */});
    assert_at(app, 297);
    user_presses_key((SDL_Keysym){.scancode = SDL_SCANCODE_D});
    assert_true(app->look.digits);
    user_closes();
}

TEST(a_held_key_steps_on_but_toggles_once) {
    const App *app = user_opens("lock");
    static const SDL_Keycode HELD[] = {SDLK_RIGHT, SDLK_d};
    for (int i = 0; i < COUNT_OF(HELD); i++)
        user_holds_key(HELD[i], 3);
    assert_at(app, 4);
    assert_true(app->look.digits);
    user_closes();
}

TEST(the_menu_has_every_key_and_its_entries_work) {
    const App *app = user_opens("lock");
    user_presses("Shift+/");
    for (ControlName name = 0; name < CONTROL_COUNT; name++)
        assert_true(user_reads(CONTROLS[name].label->text[LANGUAGE_EN]));
    user_clicks_text("The end");
    assert_at(app, 297);
    assert_null(app->page);
    user_closes();
}

TEST(the_timeline_and_the_map_go_where_they_are_clicked) {
    const App *app = user_opens("clocks-lesson");
    const Rect line = app->timeline;
    user_drags((Point){line.x + 20, rect_bottom(line) - 8},
               (Point){rect_centre(line).x, rect_bottom(line) - 8});
    assert_in_range(app->player.position, 2304 - 8, 2304 + 8);
    const Point winner = cell_of(user_sees(HOT_MAP, 0), 2, 4);
    user_points(winner);
    assert_true(user_reads("Attempt 37 ·"));
    user_clicks(winner);
    assert_at(app, 37 * 18);
    user_closes();
}

TEST(the_key_is_dragged_and_turned_onto_an_attempt) {
    const App *app = user_opens("lock");
    go_to("place:0:0:0");
    const Hotspot key = user_sees(HOT_PIECE, 0);
    user_drags(cell_of(key, 1, 1), cell_of(key, 2, 2));
    assert_true(user_reads("0° (1, 1)"));
    user_clicks(rect_centre(user_sees(HOT_PIECE, 0).rect));
    assert_at(app, 297);

    user_clicks(rect_centre(user_sees(HOT_BOARD, 2).rect)); /* the search ended before this */
    assert_true(user_reads("never tries"));
    assert_true(app->player.is_playing);
    user_presses("Escape");
    assert_string_equal(user_title(), "Lock and Key · offsets · 297 / 297");
    user_closes();
}

TEST(clicks_set_the_top_row_or_solve_by_hand) {
    const App *app = user_opens("clocks");
    const Hotspot clocks = user_sees(HOT_BOARD, 0);
    user_clicks(cell_of(user_sees(HOT_BOARD, 1), 0, 3));
    user_clicks(cell_of(user_sees(HOT_BOARD, 1), 0, 2));
    assert_at(app, (4 + 1 + 1) * 18);
    user_presses("Home");
    static const Cell ANSWER[] = {{1, 1}, {1, 2}, {3, 2}};
    for (int i = 0; i < COUNT_OF(ANSWER); i++)
        user_clicks(cell_of(clocks, ANSWER[i].row, ANSWER[i].col));
    assert_near(user_sees(HOT_BOARD, 0).rect.y, clocks.rect.y, 0);
    assert_memory_equal(&app->by_hand.now.clocks.hands, &(ClockGrid){0}, sizeof(ClockGrid));
    user_presses("Escape");
    assert_false(app->is_by_hand);
    user_closes();
}

TEST(the_wheel_zooms_about_the_pointer_and_a_drag_pans) {
    const App *app = user_opens("clocks-largest");
    const Point at = cell_of(user_sees(HOT_BOARD, 0), 2, 5);
    const double cell = user_sees(HOT_BOARD, 0).lattice.cell;
    user_points(at);
    user_scrolls(4);
    assert_near(user_sees(HOT_BOARD, 0).lattice.cell, 2 * cell, 0.01);
    assert_near(cell_of(user_sees(HOT_BOARD, 0), 2, 5).x, at.x, 2);
    user_drags(at, (Point){at.x - 60, at.y});
    assert_near(cell_of(user_sees(HOT_BOARD, 0), 2, 5).x, at.x - 60, 3);
    assert_false(app->is_by_hand);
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
    const App *app = user_opens("lock");
    user_presses("O");
    user_clicks_text("mistake-first-solution");
    user_waits_for_work();
    assert_true(app->player.position > 0);
    assert_true(user_reads("returns 21"));
    user_closes();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_move_by_every_grain),
        cmocka_unit_test(frames_add_up_to_a_step),
        cmocka_unit_test(playing_follows_the_clock_and_then_sleeps),
        cmocka_unit_test(the_top_speed_shows_verdicts_calmly_and_ends_in_ten_seconds),
        cmocka_unit_test(a_typed_where_is_reached_or_explained),
        cmocka_unit_test(letters_work_under_a_korean_layout),
        cmocka_unit_test(a_held_key_steps_on_but_toggles_once),
        cmocka_unit_test(the_menu_has_every_key_and_its_entries_work),
        cmocka_unit_test(the_timeline_and_the_map_go_where_they_are_clicked),
        cmocka_unit_test(the_key_is_dragged_and_turned_onto_an_attempt),
        cmocka_unit_test(clicks_set_the_top_row_or_solve_by_hand),
        cmocka_unit_test(the_wheel_zooms_about_the_pointer_and_a_drag_pans),
        cmocka_unit_test(a_race_runs_to_the_end_of_the_longer_trace),
        cmocka_unit_test(a_mistake_opens_at_the_attempt_that_it_gets_wrong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
