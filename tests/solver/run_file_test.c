/* A recorder may be ended between any two bytes, and what it wrote still makes a run. */
#include "solver/clocks/type.h"
#include "solver/run/file.h"
#include "tests/support/check.h"

static const char STEPS[] =
    "\n[1,[\"call\",\"solution\"],[\"r\",0,[0]],[\"g\",0,[0]],[\"n\",\"b\",0]"
    "\n[2,[\"p\",\"a\\n[b]\"]"
    "\n[3,[\"w\",0,0,1]"
    "\n{\"end\":\"steps\"}";

TEST(a_recording_can_be_cut_anywhere) {
    const Puzzle puzzle = {&PUZZLE_CLOCKS, .board.size = 1};
    const size_t last_step = (size_t)(strstr(STEPS, "\n[3") - STEPS);
    for (size_t length = strlen("\n[1"); length <= strlen(STEPS); length++) {
        const Phrase steps = phrase_printf("%.*s", (int)length, STEPS);
        Buffer file = {0};
        assert_true(write_run_file(&(Recording){"a.py", "python", "1\n2\n3\n", &puzzle, steps.text,
                                                &(Result){.kind = RESULT_TOO_LONG}},
                                   &file));
        const Run *run = run_read(file.at, file.length, &(Error){0});
        assert_non_null(run);
        assert_int_equal(run->ending.kind, length == strlen(STEPS) ? END_STEPS : END_TIME);
        assert_int_equal(run->step_count == 3, length >= last_step + strlen("\n[3"));
        const RunSummary summary = summarise_run_file(file.at);
        assert_int_equal(summary.steps, run->step_count);
        assert_int_equal(summary.end, run->ending.kind);
        run_release(run);
        buffer_free(&file);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_recording_can_be_cut_anywhere)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
