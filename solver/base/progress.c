#include "solver/base/progress.h"

#include "solver/base/basics.h"

void progress_begin_stage(Progress *progress, int64_t total, const Wording *stage) {
    if (progress) {
        progress->done = 0;
        progress->total = total;
        progress->stage = stage;
    }
}

void progress_begin(Progress *progress, int64_t total) {
    progress_begin_stage(progress, total, NULL);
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

Phrase progress_stage(const Progress *progress, Language language) {
    const Wording *stage = progress->stage;
    const int64_t total = progress->total;
    return stage ? PHRASE(language, stage, min_int64(progress->done + 1, total), total)
                 : (Phrase){""};
}
