#include "solver/check/runner.h"
#include "solver/base/slices.h"

enum { LARGE_CASE_ALLOWANCE = 3 };

Trial trial_of(Puzzle puzzle) {
    return (Trial){puzzle, .expected = puzzle.type->judge->solve(&puzzle)};
}

CheckVerdict trial_verdict(const Trial *trial) {
    const Result *result = &trial->result;
    if (result->kind == RESULT_VALUE)
        return answer_equal(result->answer, trial->expected) ? CHECK_PASSED : CHECK_WRONG;
    /* A flood is an endless loop that reached the other limit first. */
    return result->kind == RESULT_TOO_LONG || result->kind == RESULT_TOO_LOUD ? CHECK_SLOW
                                                                              : CHECK_CRASHED;
}

typedef struct {
    Runner *runner;
    Batch batch;
    atomic_int next_lane, next_trial, end;
} Work;

typedef struct {
    const Work *work;
    int index;
} Task;

static bool is_needless(const void *context) {
    const Task *task = context;
    const Work *work = task->work;
    return task->index >= work->end || progress_cancelled(work->runner->progress) ||
           (work->batch.deadline > 0 && steady_seconds() > work->batch.deadline);
}

static void end_by(Work *work, int index) {
    for (int end = work->end;
         index < end && !atomic_compare_exchange_weak(&work->end, &end, index);)
        continue;
}

/* A command can only print its answer, so for one this is nothing to note. */
static void take_number_as_bool(const Runner *runner, Trial *trial) {
    Answer *answer = &trial->result.answer;
    if (trial->expected.kind == ANSWER_BOOL && answer->kind == ANSWER_NUMBER &&
        (answer->value == 0 || answer->value == 1)) {
        answer->kind = ANSWER_BOOL;
        trial->result.is_number_for_bool = runner->source;
    }
}

static void *run_trials(void *shared) {
    Work *work = shared;
    Runner *runner = work->runner;
    const int lane = work->next_lane++;
    Task task = {work, work->next_trial++};
    for (; !is_needless(&task); task.index = work->next_trial++) {
        Trial *trial = &work->batch.trials[task.index];
        const bool is_large = trial->puzzle.board.size >= trial->puzzle.type->judge->slow_size;
        const double usual = runner->timeout * (is_large ? LARGE_CASE_ALLOWANCE : 1);
        const Limits limits = {work->batch.timeout > 0 ? work->batch.timeout : usual,
                               MEMORY_MEGABYTES, is_needless, &task};
        trial->result = runner->ask(runner, lane, &trial->puzzle, limits);
        take_number_as_bool(runner, trial);
        progress_advance(runner->progress);
        if (trial->result.kind == RESULT_NONE || work->batch.ends(trial, work->batch.context))
            break;
    }
    end_by(work, task.index);
    return NULL;
}

int runner_run(Runner *runner, Batch batch) {
    Work work = {runner, batch, .end = batch.count};
    run_on_threads(min_int(count_cores(), batch.count), run_trials, &work);
    return work.end;
}

static bool is_cancelled(const void *progress) {
    return progress_cancelled(progress);
}

Limits runner_limits(const Runner *runner, double seconds) {
    return (Limits){seconds, MEMORY_MEGABYTES, is_cancelled, runner->progress};
}
