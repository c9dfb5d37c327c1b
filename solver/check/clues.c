#include "solver/run/clues.h"
#include "solver/check/explain.h"

/* Recording is slow, and a clue shows early. */
static const double RECORDING_SECONDS = 2;

const Run *record_case(Runner *runner, const Puzzle *puzzle, double seconds) {
    Buffer file = {0};
    const Run *run = NULL;
    if (runner->record) {
        progress_begin_stage(runner->progress, 0, W_STAGE_RECORDING);
        if (runner->record(runner, puzzle, runner_limits(runner, seconds), &file) && !file.ran_out)
            run = run_read(buffer_text(&file), file.length, &(Error){0});
    }
    buffer_free(&file);
    return run;
}

static int count_clues(const Run *run) {
    return run ? run->clues.count : 0;
}

/* The simplest that fails in the same way and can hide no clue; or NULL. */
static const Trial *find_revealing(const Inquiry *inquiry) {
    const Trial *found = NULL;
    for (const Trial *trial = inquiry->trials; trial < inquiry->trials + inquiry->count; trial++) {
        if (trial_verdict(trial) == inquiry->report->verdict && !case_hides_clues(&trial->puzzle) &&
            (!found || is_simpler(&trial->puzzle, &found->puzzle)))
            found = trial;
    }
    return found;
}

void record_for_clues(Inquiry *inquiry) {
    Report *report = inquiry->report;
    report->run = record_case(inquiry->runner, &inquiry->failure.puzzle, RECORDING_SECONDS);
    const Trial *other =
        report->run && case_hides_clues(&inquiry->failure.puzzle) ? find_revealing(inquiry) : NULL;
    const Run *run = other ? record_case(inquiry->runner, &other->puzzle, RECORDING_SECONDS) : NULL;
    if (other && count_clues(run) > count_clues(report->run)) {
        run_release(report->run);
        report->run = run_hold(run);
        inquiry->failure = *other;
    }
    run_release(run);
    for (int i = 0; i < count_clues(report->run); i++) {
        const Clue *clue = &report->run->clues.items[i];
        const bool is_rare = clue->kind == CLUE_SHARED_ROWS || clue->kind == CLUE_NOT_A_TURN;
        report_add(report, is_rare ? FINDING_CLUE : FINDING_WEAK_CLUE, clue->headline);
        report_add(report, is_rare ? FINDING_CLUE : FINDING_WEAK_CLUE, clue->detail);
    }
}
