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
    assert_true(user_reads("It returns False whatever the case."));
    user_clicks_text("Watch the right search");
    assert_true(user_reads("opens"));
    user_clicks_text("Report");
    assert_true(user_reads("Your program returns false."));
    user_presses("Escape");
    assert_ptr_equal(viewer->top, viewer->bottom);

    user_pastes("def solution(clockHands):\n    while True:\n        pass\n");
    user_presses("Y Escape");
    assert_ptr_equal(viewer->top, viewer->bottom);
    user_closes();
}

TEST(the_start_page_asks_for_the_file_of_a_solution) {
    user_opens("");
    FILE *file = fopen("mine.py", "w");
    fputs("def solution(key, lock):\n    return False\n", file);
    fclose(file);
    user_clicks_text("Check my solution");
    user_types("missing.py");
    user_presses("Return");
    assert_true(user_reads("'missing.py'"));
    user_types("mine.py");
    user_presses("Return");
    assert_true(user_reads("A check runs 'mine.py'"));
    user_closes();
}

TEST(a_crash_has_its_line_and_a_later_report_replaces_the_earlier) {
    const Viewer *viewer = user_opens("lock");
    user_pastes("def solution(key, lock):\n    return key[99]\n");
    user_presses("Y");
    user_waits_for_work();
    assert_true(user_reads("It crashes at line 2: IndexError"));
    user_pastes("def solution(clockHands):\n    return 0\n");
    user_presses("Y");
    user_waits_for_work();
    assert_true(user_reads("It returns 0 whatever the case."));
    assert_ptr_equal(viewer->top->below, viewer->bottom);
    user_closes();
}

TEST(a_square_of_the_map_opens_its_case_by_the_nearest_method) {
    const Viewer *viewer = user_opens("clocks");
    user_pastes("def solution(key, lock):\n"
                "    m, n = len(key), len(lock)\n"
                "    board = [[0] * (3 * n) for _ in range(3 * n)]\n"
                "    return sum(map(sum, key)) > 4\n");
    user_presses("Y");
    user_waits_for_work();
    const Hotspot half_turned = user_sees(HOT_MAP, 2);
    user_clicks(rect_centre(lattice_cell(half_turned.lattice, 1, 3)));
    assert_true(user_reads("The key opens the lock at 180° (−1, 1)."));
    assert_string_equal(playback_traces(viewer->top->playback).trace->method->name, "padded");
    user_presses("Escape");
    assert_true(user_reads("The smallest case that it gets wrong"));
    user_closes();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_solution_runs_only_when_asked_and_its_slip_is_shown),
        cmocka_unit_test(the_start_page_asks_for_the_file_of_a_solution),
        cmocka_unit_test(a_crash_has_its_line_and_a_later_report_replaces_the_earlier),
        cmocka_unit_test(a_square_of_the_map_opens_its_case_by_the_nearest_method),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
