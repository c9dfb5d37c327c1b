/* A Survey is the same however it is made: at once, in slices, after a cancel, or by many threads.
 */
#include <sched.h>

#include "solver/clocks/type.h"
#include "tests/support/puzzles.h"

typedef void Maker(Trace *trace, bool is_long);

static void assert_same_survey(const Survey *got, const Survey *expected) {
    assert_non_null(got);
    assert_int_equal(got->solution_count, expected->solution_count);
    assert_int_equal(got->listed, expected->listed);
    if (got->listed > 0)
        assert_memory_equal(got->solutions, expected->solutions,
                            (size_t)got->listed * sizeof(Solution));
    assert_int_equal(got->bin_count, expected->bin_count);
    if (got->bin_count > 0)
        assert_memory_equal(got->fewest_wrong, expected->fewest_wrong, (size_t)got->bin_count);
}

/* Each method on a small puzzle, and then the two searches that take many slices. */
static Trace *made_at_once[MAX_METHODS + 3];

static void compare_surveys(Maker *make) {
    for (int i = 0; made_at_once[i]; i++) {
        Trace *trace = trace_open(made_at_once[i]->method, &made_at_once[i]->puzzle);
        make(trace, i >= count_methods());
        assert_same_survey(trace_survey(trace), trace_survey(made_at_once[i]));
        assert_int_equal(trace_extent(trace).steps, trace_extent(made_at_once[i]).steps);
        trace_close(trace);
    }
}

/* With no time at all, each call still does some of the work, and only some. */
static void make_in_slices(Trace *trace, bool is_long) {
    static const double BUDGETS[] = {0, 0, 1e-5, 0, 1e-3};
    Progress progress = {0};
    Error error;
    int calls = 0;
    while (!trace_survey(trace)) {
        const int64_t done = progress.done;
        assert_true(trace_resume(trace, BUDGETS[calls++ % COUNT_OF(BUDGETS)], &progress, &error));
        assert_true(!is_long || progress.done > done);
    }
    assert_true(!is_long || calls > 2);
    assert_int_equal(progress.done, progress.total);
}

TEST(any_budget_gives_the_same_survey) {
    compare_surveys(make_in_slices);
}

static void *cancel_midway(void *shared) {
    Progress *progress = shared;
    while (progress->done < 10)
        sched_yield();
    progress->cancelled = true;
    return NULL;
}

static void make_after_cancels(Trace *trace, bool is_long) {
    Error error;
    if (is_long) {
        assert_false(trace_complete(trace, &(Progress){.cancelled = true}, &error));
        assert_null(trace_survey(trace));
        assert_string_equal(error.message[LANGUAGE_EN].text, E_CANCELLED->text[LANGUAGE_EN]);

        /* This one may come too late, and then the Survey is made. */
        Progress progress = {0};
        pthread_t canceller;
        assert_int_equal(pthread_create(&canceller, NULL, cancel_midway, &progress), 0);
        const bool is_made = trace_complete(trace, &progress, &error);
        pthread_join(canceller, NULL);
        assert_int_equal(trace_survey(trace) != NULL, is_made);

        Progress resumed = {0};
        assert_true(trace_resume(trace, 0, &resumed, &error));
        assert_true(is_made || resumed.done > progress.done);
    }
    assert_true(trace_complete(trace, NULL, &error));
}

TEST(a_cancelled_survey_goes_on_from_where_it_stopped) {
    compare_surveys(make_after_cancels);
}

static void *resume_and_read(void *shared) {
    Trace *trace = shared;
    Snapshot now;
    Error error;
    while (!trace_survey(trace) && trace_resume(trace, 1e-4, NULL, &error))
        trace_seek(trace, trace_extent(trace).steps, &now);
    return NULL;
}

static void make_on_threads(Trace *trace, bool is_long) {
    (void)is_long;
    run_on_threads(3, resume_and_read, trace);
}

TEST(many_threads_may_resume_and_read_one_trace) {
    compare_surveys(make_on_threads);
}

static Trace *search_any(const Method *method, int size) {
    const Puzzle puzzle = puzzle_of_size(&(Rng){1}, method->type, size, 3);
    return searched(method, &puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_budget_gives_the_same_survey),
        cmocka_unit_test(a_cancelled_survey_goes_on_from_where_it_stopped),
        cmocka_unit_test(many_threads_may_resume_and_read_one_trace),
    };
    for (int i = 0; method_at(i); i++)
        made_at_once[i] = search_any(method_at(i), 5);
    made_at_once[count_methods()] = search_any(&METHOD_CHASE, 11);
    made_at_once[count_methods() + 1] = search_any(&METHOD_ALGEBRA, 19);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    for (int i = 0; made_at_once[i]; i++)
        trace_close(made_at_once[i]);
    return failures;
}
