#include "app/viewer/model/surveying.h"

static const double SLICE_SECONDS = 0.012;

void surveying_start(Surveying *surveying, TracePair traces) {
    surveying_stop(surveying);
    surveying->traces = traces;
    surveying->is_busy = true;
    /* Most searches end within a frame, and their "…" would only flicker. */
    surveying_work(surveying);
    if (traces.rival)
        surveying_work(surveying);
}

void surveying_stop(Surveying *surveying) {
    traces_close(surveying->traces);
    *surveying = (Surveying){0};
}

/* Without memory it stays busy, and tries again. */
bool surveying_work(Surveying *surveying) {
    if (!surveying->is_busy)
        return false;
    const int before = surveying_percent(surveying);
    Error unused;
    traces_resume(surveying->traces, SLICE_SECONDS, &surveying->progress, &unused);
    surveying->is_busy = !traces_is_surveyed(surveying->traces);
    return !surveying->is_busy || surveying_percent(surveying) != before;
}

int surveying_percent(const Surveying *surveying) {
    return 5 * (int)(20 * progress_fraction(&surveying->progress));
}
