/* A long seeded run of random input through the real event loop. Under ASan it finds leaks too.
 * MONKEY_SEED and MONKEY_MOVES choose another run. */
#include "app/window/controls.h"
#include "solver/clocks/type.h"
#include "solver/lock/type.h"
#include "tests/support/puzzles.h"
#include "tests/support/user.h"

static long setting(const char *name, long otherwise) {
    const char *text = getenv(name);
    return text ? strtol(text, NULL, 10) : otherwise;
}

/* Half the time, on something that can be clicked. */
static Point any_point(Rng *rng, const Picture *picture) {
    Rect area = rect_inset(picture_bounds(picture), -20, -20);
    if (rng_below(rng, 2))
        area = picture->hotspots.items[rng_below(rng, picture->hotspots.count)].rect;
    return (Point){area.x + area.w * rng_below(rng, 100) / 100,
                   area.y + area.h * rng_below(rng, 100) / 100};
}

static void press_anything(Rng *rng) {
    static const char *const OTHERS[] = {"Return",    "Escape", "Escape", "Tab",
                                         "Backspace", "Delete", "Y",      "D",
                                         "R",         "Ctrl+A", "Shift+="};
    const Control *control = &CONTROLS[rng_below(rng, CONTROL_COUNT)];
    if (rng_below(rng, 3) == 0)
        user_presses(OTHERS[rng_below(rng, COUNT_OF(OTHERS))]);
    else
        user_presses_key(
            (SDL_Keysym){.sym = control->code, .mod = control->control ? KMOD_LCTRL : 0});
}

static const char *any_text(Rng *rng) {
    static const char *const TEXTS[] = {
        "answer",    "top:0123",   "place:90:-70:1", "solution:2", "marks", "99999",
        "attempt:3", "가나다.svg", "[[1,2],[3]]",    "\xFF%s{1}",  "",      "[[1]] [[2]]"};
    return TEXTS[rng_below(rng, COUNT_OF(TEXTS))];
}

static void paste_any_puzzle(Rng *rng) {
    const bool is_lock = rng_below(rng, 2);
    const bool is_large = rng_below(rng, 8) == 0;
    SavedPuzzle saved = {.puzzle = is_lock ? any_puzzle(rng, &PUZZLE_LOCK, is_large ? 64 : 6)
                                           : any_puzzle(rng, &PUZZLE_CLOCKS, is_large ? 25 : 6)};
    if (rng_below(rng, 4) == 0) { /* perhaps past the end */
        snprintf(saved.method, sizeof saved.method, "%s", is_lock ? "bitmask" : "algebra");
        saved_mark(&saved, rng_below(rng, 200));
    }
    char *json = saved_to_json(&saved);
    user_pastes(json);
    free(json);
}

static void do_anything(Rng *rng, const App *app) {
    const Picture *picture = app->ui.picture;
    const int roll = rng_below(rng, 100);
    const Point at = any_point(rng, picture);
    if (roll < 50)
        press_anything(rng);
    else if (roll < 70)
        user_clicks(at);
    else if (roll < 77)
        user_drags(at, any_point(rng, picture));
    else if (roll < 82)
        user_points(at);
    else if (roll < 85)
        user_scrolls(rng_between(rng, -9, 9));
    else if (roll < 89)
        user_types(any_text(rng));
    else if (roll < 90)
        user_pastes(any_text(rng));
    else if (roll < 94)
        paste_any_puzzle(rng);
    else if (roll < 95)
        user_resizes(rng_between(rng, 640, 1100), rng_between(rng, 400, 900));
    else
        user_waits(rng_below(rng, 20) / 10.0);
}

TEST(random_input_keeps_the_window_sound) {
    Rng rng = {(uint64_t)setting("MONKEY_SEED", 1)};
    App *app = user_opens("lock");
    app->rng = rng;
    user_resizes(800, 500);
    for (long moves = setting("MONKEY_MOVES", 4000); moves > 0; moves--) {
        do_anything(&rng, app);
        app->has_quit = false;
        if (app->form.destination.value.text[0] == '/') /* it is to write only in its own folder */
            field_set(&app->form.destination, "frames/");
        assert_in_range(app->player.position, 0, lineup_steps(app_lineup(app)));
        assert_true(puzzle_equal(&app->document.saved.puzzle, &app->search.lineup.trace->puzzle));
        assert_false(app->ui.picture->ran_out);
    }
    user_closes();
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_input_keeps_the_window_sound)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
