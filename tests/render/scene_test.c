/* What the exported scenes say, and that all of it can be read. */
#include "render/picture/typeface.h"
#include "render/scene/sheet.h"
#include "solver/clocks/type.h"
#include "solver/lock/type.h"
#include "tests/support/legibility.h"
#include "tests/support/puzzles.h"

static Picture picture;
static int faults;

static void check(const Scene *scene, const char *what) {
    const Phrase fault = find_illegible_text(&picture);
    if (fault.text[0] && faults++ < 40)
        print_error("%s of %s, size %d, step %ld, %s, %dx%d: %s\n", what,
                    scene->trace->method->name, scene->trace->puzzle.board.size,
                    (long)scene->position, LAYOUT_NAMES[scene->look.layout], picture.width,
                    picture.height, fault.text);
}

static void check_any_look(Rng *rng, Scene scene) {
    static const int SIZES[][2] = {
        {960, 540}, {1920, 1080}, {1080, 1080}, {1080, 1920}, {1024, 768}};
    const int *size = SIZES[rng_below(rng, COUNT_OF(SIZES))];
    scene.grain = (Grain)rng_below(rng, GRAIN_COUNT);
    scene.phase = rng_below(rng, 4) ? 1 : rng_below(rng, 10) / 10.0;
    scene.look = (Look){.layout = (Layout)rng_below(rng, LAYOUT_COUNT),
                        .language = (Language)rng_below(rng, LANGUAGE_COUNT),
                        .digits = rng_below(rng, 2),
                        .title = rng_below(rng, 4) ? NULL : "제목 Title"};
    const Narration told = scene_narration(&scene);
    assert_true(told.what.text[0] && told.why.text[0]);
    scene_compose(&picture, &scene, size[0], size[1]);
    check(&scene, "a picture");
    if (rng_below(rng, 8) > 0)
        return;
    const int64_t positions[] = {scene.position, scene.position / 2, 0};
    Sheet sheet = {scene, positions, COUNT_OF(positions), rng_between(rng, 1, 6), .width = size[0]};
    sheet_measure(&sheet, &picture, 0);
    sheet_compose(&picture, &sheet, 0, sheet_rows(&sheet),
                  (int)sheet_height(&sheet, sheet_rows(&sheet)));
    check(&scene, "a sheet");
}

TEST(any_step_of_any_search_is_narrated_and_legible) {
    Rng rng = {11};
    picture.typeface = typeface_open();
    for (int round = 0; round < 250; round++) {
        const Method *method = method_at(round % count_methods());
        const int largest = method->type == &PUZZLE_LOCK ? 64 : method == &METHOD_CHASE ? 10 : 22;
        const Puzzle puzzle = any_puzzle(&rng, method->type, round % 4 ? 6 : largest);
        const Method *other = method_after(method, &puzzle);
        Trace *trace = searched(method, &puzzle);
        Trace *rival = other != method && round % 3 == 0 ? searched(other, &puzzle) : NULL;
        const int64_t steps = trace_extent(trace).steps;
        for (int i = 0; i < 30; i++) {
            const int64_t anywhere = (int64_t)(rng_next(&rng) % (uint64_t)(steps + 1));
            const int64_t position = i < 8 ? min_int64(i, steps) : i < 10 ? steps : anywhere;
            check_any_look(&rng, (Scene){.trace = trace, .rival = rival, .position = position});
        }
        trace_close(trace);
        trace_close(rival);
    }
    typeface_close(picture.typeface);
    picture_free(&picture);
    assert_int_equal(faults, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_step_of_any_search_is_narrated_and_legible),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
