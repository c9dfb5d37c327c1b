#include "app/viewer/model/tryout.h"

bool tryout_move(Tryout *tryout, const Trace *search, const Response *response) {
    if (response->kind != RESPONSE_BY_HAND && response->kind != RESPONSE_CHOICE)
        return true;
    tryout_end(tryout);
    if (response->kind == RESPONSE_BY_HAND) {
        *tryout = (Tryout){RESPONSE_BY_HAND, .play = response->play};
        return true;
    }
    const int64_t attempt = search->method->find(search, &response->choice);
    Trace *detour =
        attempt > 0 ? NULL : trace_open_detour(search->method, &search->puzzle, &response->choice);
    if (attempt == 0 && !detour)
        return false;
    const int64_t verdict =
        detour ? trace_extent(detour).steps : trace_attempt_span(search, attempt).last;
    *tryout = (Tryout){RESPONSE_CHOICE, .position = verdict, .detour = detour, .phase = 1};
    return true;
}

void tryout_end(Tryout *tryout) {
    trace_close(tryout->detour);
    *tryout = (Tryout){0};
}

bool tryout_advance(Tryout *tryout, double seconds, bool reduces_motion) {
    static const double MOVE_SECONDS = 0.32;
    if (!tryout_is_on(tryout) || tryout->phase >= 1)
        return false;
    tryout->phase = reduces_motion ? 1 : fmin(1, tryout->phase + seconds / MOVE_SECONDS);
    return true;
}

void tryout_dress(const Tryout *tryout, Scene *scene) {
    if (!tryout_is_on(tryout))
        return;
    scene->trace = tryout->detour ? tryout->detour : scene->trace;
    scene->position = tryout->position;
    scene->grain = GRAIN_ATTEMPT;
    scene->phase = tryout->phase;
    scene->by_hand = tryout->kind == RESPONSE_BY_HAND ? &tryout->play : NULL;
}
