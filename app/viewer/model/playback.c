#include "app/viewer/model/playback.h"

void playback_start(Playback *playback, TracePair traces) {
    surveying_start(&playback->surveying, traces);
    player_jump(&playback->player, 0);
    playback->waiting = (Action){0};
    playback->wanted = (Where){0};
    playback->wanted_grain = GRAIN_STEP;
}

bool playback_waits(Playback *playback, Action action) {
    playback->waiting = playback->surveying.is_busy ? action : (Action){0};
    return playback->surveying.is_busy;
}

bool playback_advance(Playback *playback, double seconds, bool reduces_motion) {
    bool has_changed = player_advance(&playback->player, playback_traces(playback), seconds);
    if (reduces_motion && playback->player.motion != MOTION_NONE)
        player_rest(&playback->player);
    if (seconds > 0)
        has_changed |= surveying_work(&playback->surveying);
    const Action waiting = playback->waiting;
    if (waiting.run && !playback->surveying.is_busy) {
        playback->waiting = (Action){0};
        waiting.run(waiting.mode, waiting.detail);
    }
    return has_changed;
}

double playback_idle_seconds(const Playback *playback) {
    if (playback->surveying.is_busy)
        return 0;
    return player_is_moving(&playback->player) ? FRAME_SECONDS : HUGE_VAL;
}

Grain playback_grain(const Playback *playback) {
    const Trace *trace = playback_traces(playback).trace;
    const int64_t step = playback->player.position;
    const Grain grain = playback->player.grain;
    const bool is_kept = (grain == GRAIN_ROW || grain == GRAIN_ATTEMPT) && !trace->run &&
                         step > 0 && step <= trace_extent(trace).steps &&
                         grain_count(trace, grain, (Span){step, step}) > 0;
    return is_kept ? grain : GRAIN_STEP;
}

Phrase playback_place(const Playback *playback) {
    const TracePair traces = playback_traces(playback);
    Phrase place = phrase_number(playback->player.position, NUMBERS_PLAIN);
    phrase_join(&place, " / ",
                traces_is_final(traces) ? phrase_number(traces_steps(traces), NUMBERS_PLAIN).text
                                        : "…");
    return place;
}

Scene playback_scene(const Playback *playback) {
    const TracePair traces = playback_traces(playback);
    return (Scene){.trace = traces.trace,
                   .rival = traces.rival,
                   .position = player_shown(&playback->player),
                   .grain = playback->player.grain,
                   .phase = playback->player.phase};
}
