/* Traces, for every method in the registry: seeking, grains and WHEREs. */
#include "solver/clocks/type.h"
#include "solver/lock/type.h"
#include "solver/trace/record.h"
#include "solver/trace/selection.h"
#include "tests/support/puzzles.h"

typedef void TraceCheck(Trace *trace);

static void for_small_traces(TraceCheck *check) {
    Rng rng = {11};
    for (int i = 0; method_at(i); i++) {
        for (int round = 0; round < 30; round++) {
            const Puzzle puzzle = any_puzzle(&rng, method_at(i)->type, 4);
            Trace *trace = searched(method_at(i), &puzzle);
            check(trace);
            trace_close(trace);
        }
    }
}

/* Stepping goes cell by cell, while a seek trusts spans that were counted a row at a time. */
static void check_seeking(Trace *trace) {
    Snapshot stepped;
    Snapshot sought;
    int64_t verdicts = 0;
    trace_seek(trace, 0, &stepped);
    while (stepped.position < trace_extent(trace).steps) {
        trace_step(trace, &stepped);
        trace_seek(trace, stepped.position, &sought);
        /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): a seek clears the padding */
        assert_int_equal(memcmp(&stepped, &sought, sizeof stepped), 0);
        if (stepped.event != EVENT_VERDICT)
            continue;
        assert_int_equal(stepped.attempt, ++verdicts);
        assert_int_equal(trace_attempt_span(trace, verdicts).last, stepped.position);
        assert_int_equal(trace->method->find(trace, &stepped.choice), verdicts);
    }
    assert_int_equal(verdicts, trace_extent(trace).attempts);
}

TEST(seeking_equals_stepping) {
    for_small_traces(check_seeking);
}

TEST(a_trace_with_skips_accounts_for_every_solution) {
    const Puzzle puzzle = puzzle_of_size(&(Rng){1}, &PUZZLE_CLOCKS, 19, 0);
    Trace *trace = searched(&METHOD_ALGEBRA, &puzzle);
    check_seeking(trace);
    Snapshot now;
    int64_t seen = 0;
    for (trace_seek(trace, 0, &now); now.position < trace_extent(trace).steps;) {
        trace_step(trace, &now);
        seen += now.event == EVENT_SKIP ? now.clocks.count : now.verdict == VERDICT_SOLVED;
    }
    assert_int_equal(seen, 1 << 24);
    trace_close(trace);
}

static bool is_kept(const Trace *trace, Grain grain, int64_t position) {
    Snapshot now;
    Snapshot next;
    trace_seek(trace, position, &now);
    if (grain == GRAIN_STEP || (grain == GRAIN_ROW && !event_names_cell(trace, now.event)))
        return true;
    if (grain != GRAIN_ROW)
        return now.event == EVENT_VERDICT &&
               (grain == GRAIN_ATTEMPT || now.verdict == VERDICT_OPENS ||
                now.verdict == VERDICT_SOLVED);
    trace_seek(trace, position + 1, &next);
    return next.event != now.event || next.cell.row != now.cell.row;
}

static void check_grains(Trace *trace) {
    const int64_t steps = min_int64(trace_extent(trace).steps, 600);
    for (Grain grain = 0; grain < GRAIN_COUNT; grain++) {
        int64_t previous = NO_POSITION;
        int64_t count = 0;
        for (int64_t position = 1; position <= steps; position++) {
            const bool kept = is_kept(trace, grain, position);
            assert_int_equal(grain_previous(trace, grain, position), previous);
            assert_int_equal(grain_next(trace, grain, position - 1) == position, kept);
            assert_int_equal(grain_count(trace, grain, (Span){1, position}), count += kept);
            previous = kept ? position : previous;
        }
    }
}

TEST(grains_keep_what_their_definitions_say) {
    for_small_traces(check_grains);
}

static void check_detours(Trace *trace) {
    Snapshot own;
    Snapshot detoured;
    trace_seek(trace, trace_extent(trace).steps, &own);
    if (own.attempt == 0)
        return;
    Trace *detour = trace_open_detour(trace->method, &trace->puzzle, &own.choice);
    check_seeking(detour);
    trace_seek(detour, trace_extent(detour).steps, &detoured);
    assert_int_equal(detoured.verdict, own.verdict);
    trace_close(detour);
}

TEST(a_detour_judges_as_the_search_does) {
    for_small_traces(check_detours);
}

static Selection select_in(Trace *trace, SelectionRequest request) {
    Selection selection;
    Error error;
    if (!selection_make(&request, (TracePair){trace, NULL}, &(SavedPuzzle){0}, NULL, &selection,
                        &error))
        fail_msg("%s", error.message[LANGUAGE_EN].text);
    return selection;
}

TEST(the_last_step_of_two_billion_needs_no_survey) {
    const Puzzle puzzle = puzzle_of_size(&(Rng){1}, &PUZZLE_CLOCKS, 12, 0);
    Trace *trace = trace_open(&METHOD_CHASE, &puzzle);
    const Selection last =
        select_in(trace, (SelectionRequest){.from = "top:333333333333", .grain = GRAIN_ROW});
    assert_int_equal(last.range.last, INT64_C(2449473536));
    assert_int_equal(last.count, 14);
    assert_null(trace_survey(trace));
    trace_close(trace);
}

TEST(wheres_name_positions) {
    const Puzzle puzzle = puzzle_named("lock");
    Trace *trace = trace_open(&METHOD_OFFSETS, &puzzle);
    Selection listed = select_in(
        trace, (SelectionRequest){.at = "start,120,attempt:1,place:0:-2:-2,answer,solution:1,end"});
    const int64_t expected[] = {0, 120, 3, 3, 297, 297, 297};
    assert_int_equal(listed.count, COUNT_OF(expected));
    assert_memory_equal(listed.list, expected, sizeof expected);
    selection_free(&listed);
    assert_int_equal(select_in(trace, (SelectionRequest){.from = "answer"}).range.first, 292);

    static const char *const REFUSED[][2] = {
        {"298", "0 to 297"},         {"attempt:75", "74 attempts"}, {"solution:2", "1 solution"},
        {"place:45:0:0", "0, 90"},   {"top:012", "place:"},         {"place:0:9:9", "never tries"},
        {"anwser", "mean 'answer'"}, {"marks", "no marks"},         {"1,", "not a position"},
    };
    for (int i = 0; i < COUNT_OF(REFUSED); i++) {
        Error error;
        assert_false(selection_make(&(SelectionRequest){.at = REFUSED[i][0]},
                                    (TracePair){trace, NULL}, &(SavedPuzzle){0}, NULL, &listed,
                                    &error));
        assert_contains(error.message[LANGUAGE_EN].text, REFUSED[i][1]);
    }
    trace_close(trace);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeking_equals_stepping),
        cmocka_unit_test(a_trace_with_skips_accounts_for_every_solution),
        cmocka_unit_test(grains_keep_what_their_definitions_say),
        cmocka_unit_test(a_detour_judges_as_the_search_does),
        cmocka_unit_test(the_last_step_of_two_billion_needs_no_survey),
        cmocka_unit_test(wheres_name_positions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
