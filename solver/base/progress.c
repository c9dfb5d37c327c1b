#include "solver/base/progress.h"

#include "solver/base/basics.h"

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
