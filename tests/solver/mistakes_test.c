/* Each mistake's example is run through code that makes the mistake. */
#include "solver/clocks/type.h"
#include "solver/lock/plan.h"
#include "solver/lock/type.h"
#include "solver/trace/record.h"
#include "solver/trace/where.h"
#include "tests/support/puzzles.h"

/* Whether the mistaken code accepts the attempt that ends in this verdict. */
typedef bool Accepts(const Trace *trace, const Snapshot *verdict);

static bool from_zero(const Trace *trace, const Snapshot *now) {
    (void)trace;
    const Placement at = now->choice.placement;
    return at.row >= 0 && at.col >= 0 && now->verdict == VERDICT_OPENS;
}

static bool never_clear(const Trace *trace, const Snapshot *now) {
    return now->choice.placement.row > -trace->puzzle.key.size && now->verdict == VERDICT_OPENS;
}

static bool overlap_only(const Trace *trace, const Snapshot *now) {
    (void)trace;
    return now->verdict == VERDICT_OPENS || now->verdict == VERDICT_UNFILLED;
}

static bool ignores_clashes(const Trace *trace, const Snapshot *now) {
    const PackedLock *lock = &lock_trace(trace)->lock;
    for (int row = 0; row < lock->lock_size; row++) {
        if (lock->holes[row] & ~lock_bumps_over(lock, now->choice.placement, row))
            return false;
    }
    return true;
}

static bool top_row_untouched(const Trace *trace, const Snapshot *now) {
    (void)trace;
    return now->attempt == 1 && now->verdict == VERDICT_SOLVED;
}

static bool anything(const Trace *trace, const Snapshot *now) {
    (void)trace;
    return now->event == EVENT_VERDICT;
}

static bool first_solution(const Trace *trace, const Snapshot *now) {
    return now->attempt == trace->survey.solutions[0].attempt;
}

/* The verdict that the mistaken code settles on; its attempt is 0 if it accepts none. */
static Snapshot run_mistaken(const Trace *trace, Accepts *accepts) {
    Snapshot kept = {0};
    for (int64_t attempt = 1; attempt <= trace_extent(trace).attempts; attempt++) {
        Snapshot now;
        trace_seek(trace, trace_attempt_span(trace, attempt).last, &now);
        const bool cheaper =
            trace->puzzle.type == &PUZZLE_CLOCKS && now.clocks.total < kept.clocks.total;
        if (accepts(trace, &now) && (kept.attempt == 0 || cheaper))
            kept = now;
    }
    return kept;
}

static Phrase mistaken_answer(const Trace *trace, const Snapshot *kept) {
    if (trace->puzzle.type == &PUZZLE_LOCK)
        return phrase_printf("%s", kept->attempt ? "true" : "false");
    return kept->attempt ? phrase_printf("%d", kept->clocks.total) : (Phrase){"no solution"};
}

TEST(each_example_opens_where_the_mistake_shows) {
    static const struct {
        const char *name, *right_answer;
        Accepts *accepts;
    } MISTAKES[] = {
        {"mistake-offsets-from-zero", "true", from_zero},
        {"mistake-no-holes", "true", never_clear},
        {"mistake-overlap-only", "false", overlap_only},
        {"mistake-bump-on-bump", "false", ignores_clashes},
        {"mistake-top-row", "2", top_row_untouched},
        {"mistake-last-row", "2", anything},
        {"mistake-first-solution", "1", first_solution},
    };
    for (int i = 0; i < COUNT_OF(MISTAKES); i++) {
        Error error;
        const Example *example = example_find(MISTAKES[i].name, &error);
        const Puzzle puzzle = puzzle_named(example->name);
        Trace *trace = searched(method_choose(NULL, &puzzle, &error), &puzzle);
        const Snapshot kept = run_mistaken(trace, MISTAKES[i].accepts);
        assert_string_equal(answer_text(trace_answer(trace)).text, MISTAKES[i].right_answer);
        assert_string_equal(mistaken_answer(trace, &kept).text,
                            answer_text(example->slip.wrong_answer).text);

        Where where;
        Span span;
        assert_true(where_parse(example->slip.at, &puzzle, &where, &error));
        assert_true(where_resolve(&where, (Lineup){trace, NULL}, NULL, &span, &error));
        assert_int_equal(span.last,
                         kept.attempt ? kept.position : survey_answer(&trace->survey)->step);
        trace_close(trace);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_example_opens_where_the_mistake_shows)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
