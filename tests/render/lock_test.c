/* What the scenes of Lock and Key say and show. */
#include "render/scene/scene.h"
#include "solver/lock/type.h"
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
    const Narration fit = narration_of("lock", &METHOD_OFFSETS, 294, GRAIN_STEP, LANGUAGE_EN);
    assert_contains(fit.why.text, "lock[1+0][1+1] = 0");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_words_carry_the_real_numbers)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
