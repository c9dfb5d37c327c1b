#include "app/viewer/model/surveyor.h"

static const double SLICE_SECONDS = 0.012;

void surveyor_start(Surveyor *surveyor, Lineup lineup) {
    surveyor_stop(surveyor);
    surveyor->lineup = lineup;
    surveyor->is_busy = true;
    /* Most searches end within a frame, and their "…" would only flicker. */
    surveyor_work(surveyor);
    if (lineup.rival)
        surveyor_work(surveyor);
}

void surveyor_stop(Surveyor *surveyor) {
    lineup_close(surveyor->lineup);
    *surveyor = (Surveyor){0};
}

/* Without memory it stays busy, and tries again. */
bool surveyor_work(Surveyor *surveyor) {
    if (!surveyor->is_busy)
        return false;
    const int before = surveyor_percent(surveyor);
    Error unused;
    lineup_resume(surveyor->lineup, SLICE_SECONDS, &surveyor->progress, &unused);
    surveyor->is_busy = !lineup_is_surveyed(surveyor->lineup);
    return !surveyor->is_busy || surveyor_percent(surveyor) != before;
}

int surveyor_percent(const Surveyor *surveyor) {
    return 5 * (int)(20 * progress_fraction(&surveyor->progress));
}
