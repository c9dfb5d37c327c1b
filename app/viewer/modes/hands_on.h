/* Two ways to leave the search by touching the puzzle: a detour, which plays a choice that the
 * search never tries, and playing by hand. Escape comes back from either. */
#pragma once

#include "app/viewer/model/desk.h"

/* The `gesture` of a mode that watches a search, and of those two. */
void respond_to_gesture(Mode *mode, const Scene *scene, Gesture gesture);
