/* A slide's untouched puzzle, tried by hand. It is tried on the slide itself, so that the board
 * stays under the pointer. */
#pragma once

#include "render/scene/scene.h"

/* Starts as all zeroes. */
typedef struct {
    ResponseKind kind; /* of the latest move; RESPONSE_NONE before the first */
    HandPlay play;
    int64_t position; /* of the verdict on a choice */
    Trace *detour;    /* that has it, if the search does not */
    double phase;
} Tryout;

static inline bool tryout_is_on(const Tryout *tryout) {
    return tryout->kind != RESPONSE_NONE;
}

/* `search` is the slide's own, and has its Survey. False without memory. */
bool tryout_move(Tryout *tryout, const Trace *search, const Response *response);
void tryout_end(Tryout *tryout);
/* True if the picture changed. */
bool tryout_advance(Tryout *tryout, double seconds, bool reduces_motion);
void tryout_dress(const Tryout *tryout, Scene *scene);
