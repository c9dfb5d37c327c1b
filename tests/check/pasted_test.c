/* A check as the window runs one: on text with no name, and from a thread that may be cancelled. */
#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <sys/wait.h>

#include "app/check/check.h"
#include "tests/support/puzzles.h"

TEST(a_report_marks_the_step_that_its_slip_tells_of) {
    const CheckRequest request = {.text = "const solution = (board) => 0;"};
    Report report;
    Error error;
    assert_true(check_run(&request, NULL, &report, &error));
    assert_int_equal(report.verdict, CHECK_WRONG);
    assert_null(report.mistake);
    assert_string_equal(report_own_answer(&report, LANGUAGE_EN).text, "Your program returns 0.");
    assert_contains(report_lead(&report)->in[LANGUAGE_KO].text, "어떤 입력에도 0만");

    const SavedPuzzle saved_case = report_saved_case(&report);
    const SavedPuzzle *saved = &saved_case;
    Trace *trace = searched(method_find(saved->method, &error), &saved->puzzle);
    Snapshot marked;
    assert_int_equal(saved->mark_count, 1);
    trace_seek(trace, saved->marks[0], &marked);
    assert_int_equal(marked.verdict, VERDICT_SOLVED);
    assert_int_equal(marked.clocks.total, 1);
    assert_int_equal(slip_position(&report.slip, trace), saved->marks[0]);
    trace_close(trace);
    report_free(&report);
}

static void *cancel_once_begun(void *shared) {
    Progress *progress = shared;
    while (progress->total == 0)
        poll(NULL, 0, 1);
    progress->cancelled = true;
    return NULL;
}

TEST(a_cancel_ends_an_endless_program) {
    const CheckRequest request = {.text = "function solution(a) { for (;;); }", .timeout = 3600};
    Progress progress = {0};
    pthread_t canceller;
    assert_int_equal(pthread_create(&canceller, NULL, cancel_once_begun, &progress), 0);
    Report report;
    Error error;
    assert_false(check_run(&request, &progress, &report, &error));
    assert_contains(error.message[LANGUAGE_EN].text, "Cancelled");
    report_free(&report);
    pthread_join(canceller, NULL);
    assert_true(waitpid(-1, NULL, WNOHANG) < 0 && errno == ECHILD);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_report_marks_the_step_that_its_slip_tells_of),
        cmocka_unit_test(a_cancel_ends_an_endless_program)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
