/* Plays a Shot from its first step to its last, resting on each. */
#pragma once

#include "render/scene/shot.h"

typedef struct {
    Scene scene;
    int64_t index; /* among the shot's steps */
    double hold;   /* below 0, each step rests as long as its words take to read */
    double rest;   /* the seconds that are left on this step */
} Projector;

void projector_start(Projector *projector, const Shot *shot, double hold);
/* True if the picture changed. */
bool projector_advance(Projector *projector, const Shot *shot, double seconds, bool reduces_motion);
/* How many seconds it can sleep: for ever, once it has ended. */
double projector_patience(const Projector *projector, const Shot *shot);
