/* Plays a Sequence from its first step to its last, resting on each. */
#pragma once

#include "render/scene/sequence.h"

typedef struct {
    Scene scene;
    int64_t index; /* among the sequence's steps */
    double hold;   /* below 0, each step rests as long as its words take to read */
    double rest;   /* the seconds that are left on this step */
} Autoplay;

void autoplay_start(Autoplay *autoplay, const Sequence *sequence, double hold);
/* True if the picture changed. */
bool autoplay_advance(Autoplay *autoplay, const Sequence *sequence, double seconds,
                      bool reduces_motion);
/* How many seconds it can sleep: for ever, once it has ended. */
double autoplay_idle_seconds(const Autoplay *autoplay, const Sequence *sequence);
