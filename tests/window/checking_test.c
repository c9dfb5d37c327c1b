/* Checking a solution that is pasted into the window. */
#include <unistd.h>

#include "tests/support/user.h"

TEST(a_solution_runs_only_when_asked_and_its_slip_is_shown) {
    const Viewer *viewer = user_opens("lock");
    char *folder = getcwd(NULL, 0);
    const Phrase program = phrase_printf(
        "open('%s/ran', 'w').close()\ndef solution(key, lock):\n    return False\n", folder);
    free(folder);
    user_pastes(program.text);
    assert_true(user_reads("Check this solution?"));
    user_presses("Return Escape");
    user_waits_for_work();
    assert_int_not_equal(access("ran", F_OK), 0);

    user_pastes(program.text);
    user_presses("Y");
    user_waits_for_work();
    assert_int_equal(access("ran", F_OK), 0);
    user_presses("Return");
    assert_ptr_equal(viewer->top, viewer->bottom);
    assert_non_null(document_slip(viewer->bottom->document));
    assert_true(user_position() > 0);

    user_pastes("def solution(clockHands):\n    while True:\n        pass\n");
    user_presses("Y Escape");
    assert_ptr_equal(viewer->top, viewer->bottom);
    user_closes();
}

TEST(a_traceback_keeps_its_lines_and_a_pass_takes_the_slip_away) {
    const Viewer *viewer = user_opens("lock");
    user_pastes("def solution(key, lock):\n    return key[99]\n");
    user_presses("Y");
    user_waits_for_work();
    Buffer speech = {0};
    viewer_speak(user_viewer(), &speech);
    assert_contains(buffer_text(&speech), "\n    return key[99]\n");
    buffer_free(&speech);
    user_presses("Return");
    assert_true(user_reads("your program crashes"));
    user_presses("K Y Ctrl+V Y");
    user_waits_for_work();
    assert_true(user_reads("Passed"));
    assert_null(document_slip(viewer->bottom->document));
    user_closes();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_solution_runs_only_when_asked_and_its_slip_is_shown),
        cmocka_unit_test(a_traceback_keeps_its_lines_and_a_pass_takes_the_slip_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
