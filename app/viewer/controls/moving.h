/* Moves in a mode's playback. Where a handler takes a direction, it is 1 or −1. */
#pragma once

#include "app/viewer/model/desk.h"

/* For any playback, a detour's too. */
extern const Control MOVING_CONTROLS[];
/* For a whole search: its answer, its solutions, and a typed position. */
extern const Control FINDING_CONTROLS[];

/* Goes to the playback's `wanted`, as soon as the Survey allows. */
Handler go_to_wanted;
