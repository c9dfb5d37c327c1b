/* What a user can do in any mode: change the look, ask for help, bring something in, and leave. */
#pragma once

#include "app/viewer/model/desk.h"

extern const Control CONTROLS_EVERYWHERE[];

/* A pasted or dropped text: a lesson, a solution or a puzzle. `path` is its file's, or NULL. */
void bring_in(Desk *desk, const char *bytes, size_t size, const char *path);
/* Asks first, if anything would be lost. */
Handler quit;
