/* What only the SDL host does, on a window that nobody sees. */
#include "app/desktop/window.h"
#include "tests/support/puzzles.h"

static Window window;

static Viewer *open_window(void) {
    Error error;
    setenv("SDL_VIDEODRIVER", "dummy", true);
    assert_true(window_open(&window, &(Look){.layout = LAYOUT_FULL}, NULL, &error) &&
                window_show(&window, &error));
    return window.viewer;
}

static void deliver(SDL_Event event) {
    assert_int_equal(SDL_PushEvent(&event), 1);
    window_turn(&window);
}

static void drop(SDL_EventType type, const char *text) {
    SDL_Event event = {.type = type};
    event.drop.file = text ? SDL_strdup(text) : NULL;
    deliver(event); /* NOLINT(clang-analyzer-unix.Malloc): the window frees it */
}

static void press(SDL_Keysym keysym, bool repeats) {
    deliver((SDL_Event){.key = {.type = SDL_KEYDOWN, .repeat = repeats, .keysym = keysym}});
}

TEST(text_that_is_dropped_a_line_at_a_time_is_one_grid) {
    const Viewer *viewer = open_window();
    drop(SDL_DROPBEGIN, NULL);
    drop(SDL_DROPTEXT, "2 2");
    drop(SDL_DROPTEXT, "2 0");
    drop(SDL_DROPCOMPLETE, NULL);
    const Puzzle dropped = puzzle_from("[[2,2],[2,0]]");
    assert_true(puzzle_equal(&viewer->bottom->document->saved.puzzle, &dropped));
    drop(SDL_DROPFILE, "no-such-file.json");
    assert_contains(viewer->notice.text.text, "no-such-file.json");
    window_close(&window);
}

TEST(letters_work_under_a_korean_layout) {
    const Viewer *viewer = open_window();
    press((SDL_Keysym){.sym = 0x3141 /* ㅁ, on A */}, false);
    assert_int_equal(viewer->top->playback->player.position, 297);
    press((SDL_Keysym){.scancode = SDL_SCANCODE_D}, false);
    assert_true(viewer->look.digits);
    window_close(&window);
}

TEST(two_quick_presses_are_not_a_held_key) {
    const Viewer *viewer = open_window();
    const SDL_Keysym theme = {.sym = SDLK_t};
    press(theme, false);
    window.keyboard.last_key_time = SDL_GetTicks() + 10000; /* however slow this machine is */
    press(theme, true);
    assert_int_equal(viewer->look.theme, THEME_PRINT);
    SDL_Delay(200); /* as a keyboard waits */
    press(theme, true);
    assert_int_equal(viewer->look.theme, THEME_PRINT);
    window_close(&window);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_that_is_dropped_a_line_at_a_time_is_one_grid),
        cmocka_unit_test(letters_work_under_a_korean_layout),
        cmocka_unit_test(two_quick_presses_are_not_a_held_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
