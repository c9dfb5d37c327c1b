/* The lock's diagrams, from any puzzle. */
#include "tests/render/lock_pictures.h"
#include "tests/support/plain.h"

static Scene scene_of(const Trace *trace, const char *name) {
    Error error;
    const Diagram *diagram = diagram_find(&PUZZLE_LOCK, name, &error);
    assert_non_null(diagram);
    return (Scene){.trace = trace, .position = diagram->beats, .phase = 1, .diagram = diagram};
}

static Narration show(const Trace *trace, const char *name) {
    const Scene scene = scene_of(trace, name);
    View view;
    const Rect area = enter(ROOMS[0], &scene, &view);
    scene.diagram->draw(&view, area);
    return scene_narration(&scene);
}

TEST(the_official_example_gives_these_words) {
    const Puzzle puzzle = puzzle_named("lock");
    Trace *trace = searched(&METHOD_OFFSETS, &puzzle);
    assert_string_equal(puzzle_view_of(&PUZZLE_LOCK)->diagrams[0]->name, "moves");
    assert_says(show(trace, "moves").what, "Turned 90° and shifted, the key opens the lock.");
    assert_says(show(trace, "rotation").why, "Column 1 became row 1, and row 2 became column 3−1−2 "
                                             "= 0. In code: turned[c][M-1-r] = key[r][c].");
    assert_true(find_text(&picture, "(2, 1)").x < find_text(&picture, "(1, 0)").x);
    assert_says(show(trace, "range").what, "Offsets run from 1−M = −2 to N−1 = 2, both included.");
    assert_says(show(trace, "padding").what,
                "With N cells on each side, the key never leaves the array.");
    assert_true(picture_says(&picture, "3N = 9") && picture_says(&picture, "board[0][0]") &&
                picture_says(&picture, "offset (−3, −3)") && picture_says(&picture, "board[6][6]"));
    trace_close(trace);
}

TEST(a_key_larger_than_its_lock_sets_the_range_and_the_margin) {
    const Puzzle puzzle = puzzle_from("key 11010/00100/01001/10000/00011, lock 101/110/111");
    Trace *trace = searched(&METHOD_BITMASK, &puzzle);
    assert_contains(show(trace, "range").why.text, "4 × 7 × 7 = 196 placements");
    assert_true(picture_says(&picture, "−M = −5") && picture_says(&picture, "N−1 = 2"));
    assert_contains(show(trace, "padding").what.text, "With M cells");
    assert_true(picture_says(&picture, "N+2M = 13") && picture_says(&picture, "offset (3, 3)") &&
                picture_says(&picture, "board[8][8]"));
    trace_close(trace);
}

static void check_every_beat(Rng *rng, const Trace *trace, const Diagram *diagram, Room room) {
    const bool is_small = max_int(trace->puzzle.key.size, trace->puzzle.board.size) <= 8;
    Scene scene = scene_of(trace, diagram->name);
    for (scene.position = 1; scene.position <= diagram->beats; scene.position++) {
        scene.phase = scene.position == diagram->beats || rng_below(rng, 2) ? 1 : 0.5;
        scene.look.language = (Language)rng_below(rng, LANGUAGE_COUNT);
        View view;
        const Rect area = enter(room, &scene, &view);
        diagram->draw(&view, area);
        assert_flawless(&view, area, is_small && room.height >= 400 ? room.text_size : 0,
                        diagram->name);
        const Narration told = scene_narration(&scene);
        assert_true(told.what.text[0] && told.why.text[0]);
        assert_true(!strchr(told.what.text, '{') && !strchr(told.why.text, '{'));
    }
}

TEST(each_is_legible_from_any_puzzle_and_moves_tells_the_truth) {
    static const int CORNERS[][2] = {{1, 1}, {1, 64}, {64, 1}, {64, 64}, {8, 8}};
    Rng rng = {7};
    for (int round = 0; round < 60; round++) {
        const Puzzle puzzle =
            round < COUNT_OF(CORNERS)
                ? puzzle_of_size(&rng, &PUZZLE_LOCK, CORNERS[round][0], CORNERS[round][1])
                : any_puzzle(&rng, &PUZZLE_LOCK, round % 5 ? 6 : 20);
        Trace *trace = searched(PUZZLE_LOCK.methods[round % 3], &puzzle);
        for (const Diagram *const *diagram = puzzle_view_of(&PUZZLE_LOCK)->diagrams; *diagram;
             diagram++) {
            for (int i = 0; i < COUNT_OF(ROOMS); i++)
                check_every_beat(&rng, trace, *diagram, ROOMS[i]);
        }
        show(trace, "moves");
        find_text(&picture, plain_lock_opens(&puzzle) ? "Open" : "Still shut");
        trace_close(trace);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_official_example_gives_these_words),
        cmocka_unit_test(a_key_larger_than_its_lock_sets_the_range_and_the_margin),
        cmocka_unit_test(each_is_legible_from_any_puzzle_and_moves_tells_the_truth),
    };
    return cmocka_run_group_tests(tests, open_picture, close_picture);
}
