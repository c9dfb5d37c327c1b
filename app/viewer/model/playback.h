/* A search on show: its traces, the player that moves in them, and a move that must wait. */
#pragma once

#include "app/viewer/model/player.h"
#include "app/viewer/model/surveying.h"
#include "app/viewer/widgets/ui.h"

/* Starts as {.player = NEW_PLAYER}. */
typedef struct {
    Surveying surveying;
    Player player;
    Mode *owner;
    Action waiting; /* for the Survey */
    Where wanted;
    Grain wanted_grain;
    Rect timeline; /* where that was last drawn */
} Playback;

static inline TracePair playback_traces(const Playback *playback) {
    return playback->surveying.traces;
}

/* Takes the pair of traces over, and goes to its start. */
void playback_start(Playback *playback, TracePair traces);
/* Has the action done once the Survey is made, unless it is made already. True if it must wait. */
bool playback_waits(Playback *playback, Action action);
/* True if the picture changed. */
bool playback_advance(Playback *playback, double seconds, bool reduces_motion);
/* How long it can sleep, in seconds. */
double playback_idle_seconds(const Playback *playback);
/* What the picture covers: the player's grain if that keeps this step, and else the step alone. */
Grain playback_grain(const Playback *playback);
/* As "74 / 297". */
Phrase playback_place(const Playback *playback);
Scene playback_scene(const Playback *playback);
