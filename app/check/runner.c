#include "app/check/runner.h"

enum { LARGE_CASE_ALLOWANCE = 3 };

Trial trial_of(Puzzle puzzle) {
    return (Trial){puzzle, .expected = puzzle.type->judge->solve(&puzzle)};
}

CheckVerdict trial_verdict(const Trial *trial) {
    const Reply *reply = &trial->reply;
    if (reply->kind == REPLY_VALUE)
        return answer_equal(reply->answer, trial->expected) ? CHECK_PASSED : CHECK_WRONG;
    /* A flood is an endless loop that reached the other limit first. */
    return reply->kind == REPLY_TOO_LONG || reply->kind == REPLY_TOO_LOUD ? CHECK_SLOW
                                                                          : CHECK_CRASHED;
}

typedef struct {
    Runner *runner;
    Batch batch;
    atomic_int next_child, next_trial, end;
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

static void *run_trials(void *shared) {
    Work *work = shared;
    Runner *runner = work->runner;
    Child *child = &runner->children[work->next_child++];
    Task task = {work, work->next_trial++};
    for (; !is_needless(&task); task.index = work->next_trial++) {
        Trial *trial = &work->batch.trials[task.index];
        const bool is_large = trial->puzzle.board.size >= trial->puzzle.type->judge->slow_size;
        const Limits limits = {runner->timeout * (is_large ? LARGE_CASE_ALLOWANCE : 1),
                               MEMORY_MEGABYTES, is_needless, &task};
        trial->reply = program_ask(&runner->program, child, &trial->puzzle, limits);
        progress_advance(runner->progress);
        if (trial->reply.kind == REPLY_NONE || work->batch.ends(trial, work->batch.context))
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

Reply runner_load(Runner *runner) {
    const Work work = {runner, .end = 1};
    return program_load(
        &runner->program, &runner->children[0],
        (Limits){runner->timeout, MEMORY_MEGABYTES, is_needless, &(Task){&work, 0}});
}

void runner_stop(Runner *runner) {
    for (int i = 0; i < MAX_THREADS; i++)
        child_stop(&runner->children[i]);
}
