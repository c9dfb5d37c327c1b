/* What the scenes of Clock Hands say and show. */
#include "render/scene/scene.h"
#include "solver/clocks/type.h"
#include "tests/support/puzzles.h"

static Narration narration_of(const char *example, const Method *method, int64_t position,
                              Grain grain, Language language) {
    const Puzzle puzzle = puzzle_named(example);
    Trace *trace = searched(method, &puzzle);
    const Narration told = scene_narration(&(Scene){.trace = trace,
                                                    .position = position,
                                                    .grain = grain,
                                                    .phase = 1,
                                                    .look.language = language});
    trace_close(trace);
    return told;
}

TEST(the_words_carry_the_real_numbers) {
    const Narration turn =
        narration_of("clocks-lesson", &METHOD_CHASE, 657, GRAIN_STEP, LANGUAGE_EN);
    assert_contains(turn.why.text, "(0, 3) showed 9 o'clock (3)");
    const Narration row = narration_of("clocks-lesson", &METHOD_CHASE, 657, GRAIN_ROW, LANGUAGE_EN);
    assert_contains(row.what.text, "[0, 0, 0, 1]");
    const Narration end =
        narration_of("clocks-lesson", &METHOD_CHASE, 4608, GRAIN_STEP, LANGUAGE_EN);
    assert_string_equal(end.what.text, "The answer is 7 turns.");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_words_carry_the_real_numbers)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
