#include "app/viewer/model/playback.h"

void playback_start(Playback *playback, Lineup lineup) {
    surveyor_start(&playback->surveyor, lineup);
    player_jump(&playback->player, 0);
    playback->waiting = (Action){0};
    playback->wanted = (Where){0};
}

bool playback_waits(Playback *playback, Action action) {
    playback->waiting = playback->surveyor.is_busy ? action : (Action){0};
    return playback->surveyor.is_busy;
}

bool playback_advance(Playback *playback, double seconds, bool reduces_motion) {
    bool has_changed = player_advance(&playback->player, playback_lineup(playback), seconds);
    if (reduces_motion && playback->player.motion != MOTION_NONE)
        player_rest(&playback->player);
    if (seconds > 0)
        has_changed |= surveyor_work(&playback->surveyor);
    const Action waiting = playback->waiting;
    if (waiting.run && !playback->surveyor.is_busy) {
        playback->waiting = (Action){0};
        waiting.run(waiting.mode, waiting.detail);
    }
    return has_changed;
}

double playback_patience(const Playback *playback) {
    if (playback->surveyor.is_busy)
        return 0;
    return player_is_moving(&playback->player) ? FRAME_SECONDS : HUGE_VAL;
}

Phrase playback_place(const Playback *playback) {
    const Lineup lineup = playback_lineup(playback);
    Phrase place = phrase_number(playback->player.position, NUMBERS_PLAIN);
    phrase_join(&place, " / ",
                lineup_is_final(lineup) ? phrase_number(lineup_steps(lineup), NUMBERS_PLAIN).text
                                        : "…");
    return place;
}

Scene playback_scene(const Playback *playback) {
    const Lineup lineup = playback_lineup(playback);
    return (Scene){.trace = lineup.trace,
                   .rival = lineup.rival,
                   .position = player_shown(&playback->player),
                   .grain = playback->player.grain,
                   .phase = playback->player.phase};
}
