/* A long seeded run of random input through the viewer. Under ASan it finds leaks too.
 * MONKEY_SEED and MONKEY_MOVES choose another run. */
#include "app/viewer/dialogs/export_form.h"
#include "app/viewer/model/offers.h"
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

static void press_anything(Rng *rng, const Viewer *viewer) {
    static const char *const OTHERS[] = {"Return",    "Escape",    "Escape", "Escape", "Tab",
                                         "Shift+Tab", "Backspace", "Delete", "Y",      "D",
                                         "Down",      "1",         "Ctrl+A"};
    const Offers offers = offers_of(viewer->top);
    if (offers.count == 0 || rng_below(rng, 3) == 0) {
        user_presses(OTHERS[rng_below(rng, COUNT_OF(OTHERS))]);
        return;
    }
    const Control *control = offers.actions[rng_below(rng, offers.count)].control;
    user_presses_key((Key){control->codes[0], .control = control->with_control});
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

static void do_anything(Rng *rng, const Viewer *viewer) {
    const Picture *picture = viewer->ui.picture;
    const int roll = rng_below(rng, 100);
    const Point at = any_point(rng, picture);
    if (roll < 50)
        press_anything(rng, viewer);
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
    Viewer *viewer = user_opens("lock");
    viewer->rng = rng;
    user_resizes(800, 500);
    for (long moves = setting("MONKEY_MOVES", 4000); moves > 0; moves--) {
        do_anything(&rng, viewer);
        viewer->has_quit = false;
        ExportForm *form = viewer->export_form;
        if (form &&
            strchr("/~",
                   field_text(&form->destination)[0])) /* it is to write only in its own folder */
            field_set(&form->destination, "frames/");
        if (moves == 1000)
            user_holds_phone(390, 844);
        const Playback *playback = viewer->top->playback;
        if (playback)
            assert_in_range(playback->player.position, 0, traces_steps(playback_traces(playback)));
        assert_true(puzzle_equal(&viewer->bottom->document->saved.puzzle,
                                 &playback_traces(viewer->bottom->playback).trace->puzzle));
        assert_false(viewer->ui.picture->ran_out);
    }
    user_closes();
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_input_keeps_the_window_sound)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
