#include "solver/base/slices.h"

#include <time.h>

#include "solver/base/basics.h"
#include "solver/base/workers.h"

/* Starting a thread costs about as much as this many slices. */
enum { SLICES_WORTH_A_THREAD = 64 };

typedef struct {
    const Slices *slices;
    _Atomic int64_t next;
    double deadline;
    Progress *progress;
} Work;

double steady_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

/* A slice that is taken is always done, so those that are done have no gap among them. */
static void *take_slices(void *shared) {
    Work *work = shared;
    while (!progress_cancelled(work->progress)) {
        const int64_t slice = work->next++;
        if (slice >= work->slices->count)
            break;
        work->slices->work(work->slices->context, slice);
        progress_advance(work->progress);
        if (work->deadline != NO_TIME_LIMIT && steady_seconds() >= work->deadline)
            break;
    }
    return NULL;
}

bool slices_run(Slices *slices, double seconds, Progress *progress) {
    const int64_t left = slices->count - slices->done;
    if (left > 0) {
        Work work = {slices, slices->done, steady_seconds() + seconds, progress};
        if (progress) {
            progress->total = slices->count;
            progress->done = slices->done;
        }
        run_on_threads(left > SLICES_WORTH_A_THREAD ? count_cores() : 1, take_slices, &work);
        slices->done = min_int64(work.next, slices->count);
    }
    if (slices->done < slices->count)
        return false;
    if (slices->finish)
        slices->finish(slices->context);
    return true;
}
