#include "solver/check/explain.h"

#include "solver/base/slices.h"

enum {
    CRASH_EVIDENCE = 100, /* cases; no mistake is to be named, and a crash can be slow */
    MOST_STOPS = 3
};

/* Takes the trials of one size out of those from `first` on. Returns how many are left in all. */
static int leave_out_size(Trial *trials, int first, int count, int size) {
    for (int i = first; i < count; i++) {
        if (trials[i].puzzle.board.size != size)
            trials[first++] = trials[i];
    }
    return first;
}

/* Runs the small cases. One that reaches a limit takes the rest of its size with it, and the
 * smallest that is stopped is kept. */
static void gather_evidence(Inquiry *inquiry, int count, Trial *stopped) {
    Trial *trials = inquiry->trials;
    for (int i = 0; i < count; i++)
        trials[i] = trial_of(small_case_at(inquiry->list, i));
    progress_begin_stage(inquiry->runner->progress, count, W_STAGE_EVIDENCE);
    const bool is_wrong = inquiry->report->verdict == CHECK_WRONG;
    const double deadline = is_wrong ? 0 : steady_seconds() + SHRINKING_SECONDS;
    for (int stops = 0; stops < MOST_STOPS; stops++) {
        inquiry->count += runner_run(
            inquiry->runner, (Batch){trials + inquiry->count, count - inquiry->count, is_costly,
                                     NULL, deadline, explaining_seconds(inquiry)});
        const Trial *last = &trials[inquiry->count];
        if (inquiry->count == count || !last->result.is_costly)
            return;
        const int size = last->puzzle.board.size;
        if (trial_verdict(last) == CHECK_SLOW &&
            (!stopped->puzzle.type || size < stopped->puzzle.board.size))
            *stopped = *last;
        count = leave_out_size(trials, inquiry->count, count, size);
    }
}

/* Counts the failures, and starts again from the simplest. Returns whether the one that was found
 * first was passed this time. */
static bool weigh_evidence(Inquiry *inquiry) {
    const Trial first = inquiry->failure;
    bool is_unsteady = false;
    inquiry->report->tried = inquiry->count;
    inquiry->report->failed = 0;
    for (const Trial *trial = inquiry->trials; trial < inquiry->trials + inquiry->count; trial++) {
        const CheckVerdict verdict = trial_verdict(trial);
        inquiry->report->failed += verdict != CHECK_PASSED;
        is_unsteady |= verdict == CHECK_PASSED && puzzle_equal(&trial->puzzle, &first.puzzle);
        if (verdict == inquiry->report->verdict &&
            is_simpler(&trial->puzzle, &inquiry->failure.puzzle))
            inquiry->failure = *trial;
    }
    return is_unsteady;
}

/* The remark is made only if the program passes the same case without what it remarks on. */
static void try_suspicion(const Inquiry *inquiry) {
    const Judge *judge = inquiry->list.type->judge;
    Puzzle puzzle;
    Sentence remark;
    if (!judge->suspect || !judge->suspect(&inquiry->failure.puzzle, &puzzle, remark.in))
        return;
    Trial control = trial_of(puzzle);
    if (runner_run(inquiry->runner, (Batch){&control, 1, .ends = is_costly}) == 1 &&
        trial_verdict(&control) == CHECK_PASSED)
        report_add(inquiry->report, FINDING_PATTERN, remark);
}

static void say_only_larger_fail(const Inquiry *inquiry) {
    int size = 0;
    for (int i = 0; i < inquiry->list.type->judge->small_count; i++)
        size = max_int(size, small_case_at(inquiry->list, i).board.size);
    const int failed_size = inquiry->failure.puzzle.board.size;
    if (failed_size <= size)
        return;
    try_suspicion(inquiry);
    report_add(inquiry->report, FINDING_TRAIT, SENTENCE(W_ONLY_LARGER, size, failed_size));
}

static void explain_ended(Inquiry *inquiry, int index) {
    Report *report = inquiry->report;
    const int small_count = inquiry->list.type->judge->small_count;
    const bool is_wrong = report->verdict == CHECK_WRONG;
    bool is_unsteady = false;
    Trial stopped = {0};
    if (index < small_count) {
        gather_evidence(inquiry,
                        is_wrong ? small_count
                                 : min_int(small_count, max_int(CRASH_EVIDENCE, index + 1)),
                        &stopped);
        is_unsteady = weigh_evidence(inquiry);
    }
    progress_begin_stage(inquiry->runner->progress, 0, W_STAGE_SHRINKING);
    if (!shrink(inquiry->runner, &inquiry->failure))
        sentences_add(&report->notes, SENTENCE(W_NOT_SMALLEST, SHRINKING_SECONDS));
    if (is_unsteady) {
        report_add(report, FINDING_HABIT, SENTENCE(W_UNSTEADY));
        return;
    }
    record_for_clues(inquiry);
    if (report->failed == 0)
        say_only_larger_fail(inquiry);
    else if (is_wrong && inquiry->count == small_count)
        name_mistake(inquiry);
    if (is_wrong)
        make_maps(inquiry);
    if (report->failed > 0 && !report->mistake)
        say_patterns(inquiry);
    if (stopped.puzzle.type)
        say_also_stopped(inquiry, &stopped);
    say_tallies(inquiry->report);
}

bool explain(Inquiry *inquiry, int index) {
    Report *report = inquiry->report;
    inquiry->trials = calloc((size_t)inquiry->list.type->judge->small_count, sizeof(Trial));
    if (!inquiry->trials)
        return false;
    /* Every smaller case that reached the same limit would cost as much again. */
    report->is_shrunk =
        report->verdict != CHECK_SLOW && inquiry->failure.result.kind != RESULT_TOO_LARGE;
    if (report->is_shrunk)
        explain_ended(inquiry, index);
    else
        find_limit(inquiry);
    say_ending(inquiry);
    free(inquiry->trials);
    return true;
}
