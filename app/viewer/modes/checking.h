/* A learner's solution that was pasted or dropped: the offer to check it, the check's progress, and
 * what it found. Nothing runs until the user says so. */
#pragma once

#include "app/viewer/modes/watching.h"

/* Takes over the source's reading, which is NULL if the text holds no puzzle of its own. */
void offer_check(Desk *desk, const char *bytes, size_t size, const PuzzleSource *source);
