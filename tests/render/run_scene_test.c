/* The picture of a learner's run, and its words. */
#include "render/picture/typeface.h"
#include "render/scene/run/parts.h"
#include "tests/support/legibility.h"
#include "tests/support/long_run.h"
#include "tests/support/puzzles.h"

static Picture picture;

static Trace *trace_of(const Run *run) {
    Trace *trace = searched(&run->method, &run->saved.puzzle);
    run_release(run);
    return trace;
}

static Scene scene_at(const Trace *trace, int64_t step) {
    return (Scene){trace, .position = step, .phase = 1, .look.layout = LAYOUT_FULL};
}

static void assert_told(const Trace *trace, int step, const char *expected) {
    const Scene scene = scene_at(trace, step);
    Buffer speech = {0};
    scene_add_speech(&scene, &speech);
    assert_string_equal(speech.at, expected);
    buffer_free(&speech);
}

/* no-undo.py turns the key [[1,0,0],[0,0,0],[0,0,0]], and lays it on a 9×9 board from (1, 1). */
TEST(a_step_is_told_in_the_programs_own_names) {
    Trace *trace = trace_of(run_named("no-undo"));
    const Run *run = trace->run;
    assert_told(trace, run_next_execution(run, 17, 0), "Line 17 makes m = 3, n = 3.");
    assert_told(trace, run_next_execution(run, 22, 0),
                "Line 22 makes board[3][3] = 1. It was 0. lock[0][0] is 1.");
    assert_told(trace, run_next_execution(run, 24, 0), "Line 24 calls rotate.");
    assert_told(trace, run_next_execution(run, 7, 0),
                "Line 7: rotate returns a grid of 3×3. It is the key turned 90°.");
    assert_told(trace, run_next_execution(run, 13, 0) - 1,
                "Line 12: the condition is true. board[4][4] is 0.");
    assert_told(trace, run_next_execution(run, 12, 0),
                "Line 12: the condition is false. board[3][3] is 1.");
    assert_told(trace, run_next_execution(run, 30, 0) - 1, "Line 27: the loop is over.");

    const Scene end = scene_at(trace, run->step_count);
    scene_compose(&picture, &end, 1600, 900);
    assert_true(picture_says(&picture, "no-undo.py returns False. The answer is True."));
    assert_true(picture_says(&picture, "y = 5 (1..5)"));
    assert_true(picture_says(&picture, "framed in board at (3, 3)"));
    trace_close(trace);

    trace = trace_of(run_named("crash"));
    assert_told(trace, trace->run->step_count,
                "crash.py crashes at line 29. board[1][9] lies outside its 9×9 grid. IndexError: "
                "list index out of range");
    trace_close(trace);
}

TEST(a_grid_keeps_its_place_and_a_helpers_grid_is_seen) {
    Trace *trace = trace_of(run_named("no-undo"));
    Rect first[2] = {0};
    for (int step = 0; step <= 400; step += 7) {
        const Scene scene = scene_at(trace, step);
        View view;
        view_make(&view, &picture, &scene, trace, DETAIL_PANELS);
        Seat seats[MAX_SEATS];
        assert_int_equal(seat_grids(&view, (Rect){0, 0, 850, 560}, seats), 3);
        const bool is_turning = view_line(&view) >= 3 && view_line(&view) <= 7;
        const char *const names[] = {"board", "key", is_turning ? "res" : "lock"};
        for (int i = 0; i < 3; i++)
            assert_string_equal(run_text(trace->run, trace->run->places.items[seats[i].place].name),
                                names[i]);
        for (int i = 0; i < 2; i++) {
            first[i] = step == 0 ? seats[i].area : first[i];
            assert_memory_equal(&first[i], &seats[i].area, sizeof(Rect));
        }
    }
    trace_close(trace);

    trace = trace_of(run_named("flips-too"));
    const Scene end = scene_at(trace, trace->run->step_count);
    scene_compose(&picture, &end, 1600, 900);
    assert_true(picture_says(&picture, "the key's mirror image"));
    trace_close(trace);
}

TEST(directions_are_no_grid_and_source_stays_text) {
    Trace *trace = trace_of(run_from(
        "{\"format\":1,\"run\":\"\\u0002a.py\",\"language\":\"python\",\"case\":{\"clockHands\":[["
        "1]]},"
        "\"source\":\"D = [(0, 1), (1, 0), (0, -1)] # \\u0003%s "
        "{1}\",\"steps\":[[1,[\"r\",0,[0,1]],[\"r\",1,[1,0]],"
        "[\"r\",2,[0,-1]],[\"g\",0,[0,1,2]],[\"n\",\"D\",0]]],\"ending\":{\"end\":\"time\"}}"));
    const Scene scene = scene_at(trace, 1);
    scene_compose(&picture, &scene, 1600, 900);
    assert_true(picture_says(&picture, "D = [[0,1],[1,0],[0,-1]]"));
    assert_true(picture_says(&picture, "No grid was recorded."));
    assert_true(picture_says(&picture, "#  %s {1}"));
    trace_close(trace);
}

static void assert_legible(const Trace *trace, int64_t step, int variant) {
    static const struct {
        Layout layout;
        Pane pane;
        int width, height;
    } LOOKS[] = {{LAYOUT_FULL, PANE_ALL, 1600, 900},  {LAYOUT_FULL, PANE_ALL, 1080, 1920},
                 {LAYOUT_FIGURE, PANE_ALL, 960, 540}, {LAYOUT_FIGURE, PANE_ALL, 1080, 1080},
                 {LAYOUT_BOARD, PANE_ALL, 800, 450},  {LAYOUT_BARE, PANE_ALL, 800, 450},
                 {LAYOUT_FULL, PANE_STAGE, 350, 520}, {LAYOUT_FULL, PANE_CODE, 350, 520},
                 {LAYOUT_FULL, PANE_STAGE, 820, 280}};
    for (int i = 0; i < COUNT_OF(LOOKS); i++) {
        Scene scene = scene_at(trace, step);
        scene.look =
            (Look){.layout = LOOKS[i].layout, .language = (Language)(variant % LANGUAGE_COUNT)};
        scene.pane = LOOKS[i].pane;
        if (scene.pane == PANE_ALL) {
            scene_compose(&picture, &scene, LOOKS[i].width, LOOKS[i].height);
        } else {
            picture_begin(&picture, LOOKS[i].width, LOOKS[i].height, 1, (Color){0});
            scene_draw(&picture, &scene, picture_bounds(&picture));
        }
        const Phrase fault = find_illegible_text(&picture);
        if (fault.text[0])
            fail_msg("%s, step %d, look %d: %s", run_text(trace->run, trace->run->name), (int)step,
                     i, fault.text);
    }
}

TEST(every_look_is_legible_in_both_languages) {
    enum { SAMPLES = 12 };
    char *largest = long_run_file(5000, 20);
    const Run *const runs[] = {run_named("no-undo"), run_named("ShallowClone"),
                               run_named("flips-too"), run_named("crash"), run_from(largest)};
    free(largest);
    for (int i = 0; i < COUNT_OF(runs); i++) {
        Trace *trace = trace_of(runs[i]);
        for (int sample = 0; sample <= SAMPLES; sample++)
            assert_legible(trace, sample * runs[i]->step_count / SAMPLES, sample + i);
        for (int j = 0; j < LANGUAGE_COUNT * runs[i]->clues.count; j++)
            assert_legible(trace, runs[i]->clues.items[j / LANGUAGE_COUNT].step, j);
        trace_close(trace);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_is_told_in_the_programs_own_names),
        cmocka_unit_test(a_grid_keeps_its_place_and_a_helpers_grid_is_seen),
        cmocka_unit_test(directions_are_no_grid_and_source_stays_text),
        cmocka_unit_test(every_look_is_legible_in_both_languages),
    };
    picture.typeface = typeface_open();
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    typeface_close(picture.typeface);
    picture_free(&picture);
    return failures;
}
