/* No text in the window is clipped, overlaps or lacks a glyph, at any size or in any panel. */
#include "app/window/screen.h"
#include "solver/clocks/type.h"
#include "solver/lock/type.h"
#include "tests/support/legibility.h"
#include "tests/support/puzzles.h"
#include "tests/support/user.h"

static const struct {
    int width, height;
} SIZES[] = {{960, 540},   {1024, 768},  {1366, 768}, {1920, 1080},
             {3440, 1440}, {3840, 2160}, {1080, 1920}};

static int faults;

static void check_everywhere(App *app) {
    const Look look = app->look;
    for (int i = 0; i < COUNT_OF(SIZES) * LANGUAGE_COUNT; i++) {
        app->width = SIZES[i / LANGUAGE_COUNT].width;
        app->height = SIZES[i / LANGUAGE_COUNT].height;
        app->look.language = (Language)(i % LANGUAGE_COUNT);
        app->look.theme = (ThemeName)(i % THEME_COUNT);
        draw_screen(app);
        const Phrase fault = find_illegible_text(app->ui.picture);
        if (fault.text[0] && faults++ < 40)
            print_error("%s, size %d, %s, %dx%d: %s\n", app_title(app).text,
                        app->document.saved.puzzle.board.size, LAYOUT_NAMES[look.layout],
                        app->width, app->height, fault.text);
    }
    app->look = look;
}

static void check_positions(App *app) {
    const int64_t steps = lineup_steps(app_lineup(app));
    const int64_t positions[] = {0, 1, 2, 3, 9, steps / 3, steps / 2, steps - 2, steps - 1, steps};
    for (int i = 0; i < COUNT_OF(positions); i++) {
        player_jump(&app->player, clamp_int64(positions[i], 0, steps));
        app->look.digits = i % 2;
        for (Layout layout = 0; layout < LAYOUT_COUNT; layout++) {
            app->look.layout = layout;
            check_everywhere(app);
        }
    }
    app->look.layout = LAYOUT_FULL;
}

static void paste_of_size(const PuzzleType *type, int size, int key_size) {
    const SavedPuzzle saved = {.puzzle = puzzle_of_size(&(Rng){7}, type, size, key_size)};
    char *json = saved_to_json(&saved);
    user_pastes(json);
    free(json);
    user_waits_for_work();
}

TEST(every_method_at_every_size) {
    static const Recipe BOARDS[] = {
        {&PUZZLE_LOCK, 1, .key_size = 1},   {&PUZZLE_LOCK, 3, .key_size = 3},
        {&PUZZLE_LOCK, 2, .key_size = 9},   {&PUZZLE_LOCK, 20, .key_size = 20},
        {&PUZZLE_LOCK, 64, .key_size = 64}, {&PUZZLE_CLOCKS, .size = 1},
        {&PUZZLE_CLOCKS, .size = 4},        {&PUZZLE_CLOCKS, .size = 8},
        {&PUZZLE_CLOCKS, .size = 12},       {&PUZZLE_CLOCKS, .size = 19},
        {&PUZZLE_CLOCKS, .size = 25}};
    faults = 0;
    App *app = user_opens("lock");
    for (int i = 0; i < COUNT_OF(BOARDS); i++) {
        paste_of_size(BOARDS[i].type, BOARDS[i].size, BOARDS[i].key_size);
        const Method *first = app->search.lineup.trace->method;
        do {
            check_positions(app);
            user_presses("M");
            user_waits_for_work();
        } while (app->search.lineup.trace->method != first);
        user_presses("C");
        user_waits_for_work();
        if (app->search.lineup.rival)
            check_positions(app);
        user_waits(6); /* any notice goes */
    }
    user_closes();
    assert_int_equal(faults, 0);
}

TEST(every_example_and_panel) {
    static const char *const OPENERS[] = {"Shift+/", "O", "E", "X", "G", "Ctrl+S", "B Q"};
    faults = 0;
    for (int i = 0; example_at(i); i++) {
        App *app = user_opens(example_at(i)->name);
        check_everywhere(app);
        for (int j = 0; !example_at(i)->slip.story && j < COUNT_OF(OPENERS); j++) {
            user_presses(OPENERS[j]);
            assert_true(app->page || app->dialog);
            check_everywhere(app);
            user_presses("Escape");
        }
        user_closes();
    }
    assert_int_equal(faults, 0);
}

TEST(a_detour_and_turning_by_hand) {
    faults = 0;
    App *app = user_opens("clocks-lesson");
    user_presses("M");
    user_waits_for_work();
    for (int row = 0; row < 2; row++) {
        user_presses("Escape");
        user_clicks(rect_centre(lattice_cell(user_sees(HOT_BOARD, 1 - row).lattice, row, 0)));
        assert_true(row == 0 ? app->detour != NULL : app->is_by_hand);
        check_everywhere(app);
        user_resizes(960, 540);
    }
    user_closes();
    assert_int_equal(faults, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_method_at_every_size),
        cmocka_unit_test(every_example_and_panel),
        cmocka_unit_test(a_detour_and_turning_by_hand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
