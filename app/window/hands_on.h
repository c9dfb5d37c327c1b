/* What a learner does to the puzzle itself: moves the key, sets the top row, turns a clock. */
#pragma once

#include "app/window/app.h"

/* Lands on the attempt that tries this, or plays it as a detour if none does. */
void try_choice(App *app, Choice choice);
void make_gesture(App *app, const Scene *scene, Gesture gesture);
