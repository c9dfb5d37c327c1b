#include "solver/progress.h"

#include <pthread.h>
#include <unistd.h>

#include "solver/basics.h"

/* Starting a thread costs about as much as this many slices. */
enum { SLICES_WORTH_A_THREAD = 64 };

typedef struct {
    _Atomic int64_t next;
    int64_t count;
    SliceWork *work;
    void *context;
    Progress *progress;
} Slices;

void progress_begin(Progress *progress, int64_t total) {
    if (progress) {
        progress->done = 0;
        progress->total = total;
    }
}

void progress_advance(Progress *progress) {
    if (progress)
        progress->done++;
}

bool progress_cancelled(const Progress *progress) {
    return progress && progress->cancelled;
}

double progress_fraction(const Progress *progress) {
    const int64_t total = progress->total;
    return total > 0 ? (double)min_int64(progress->done, total) / (double)total : 0;
}

int count_cores(void) {
    return (int)clamp_int64(sysconf(_SC_NPROCESSORS_ONLN), 1, MAX_THREADS);
}

void run_on_threads(int count, void *(*work)(void *), void *shared) {
    pthread_t helpers[MAX_THREADS];
    int started = 0;
    while (started < count - 1 && pthread_create(&helpers[started], NULL, work, shared) == 0)
        started++;
    work(shared);
    while (started > 0)
        pthread_join(helpers[--started], NULL);
}

static void *take_slices(void *shared) {
    Slices *slices = shared;
    while (!progress_cancelled(slices->progress)) {
        const int64_t slice = slices->next++;
        if (slice >= slices->count)
            break;
        slices->work(slices->context, slice);
        progress_advance(slices->progress);
    }
    return NULL;
}

bool run_slices(int64_t count, SliceWork *work, void *context, Progress *progress) {
    Slices slices = {.count = count, .work = work, .context = context, .progress = progress};
    progress_begin(progress, count);
    run_on_threads(count > SLICES_WORTH_A_THREAD ? count_cores() : 1, take_slices, &slices);
    return !progress_cancelled(progress);
}
