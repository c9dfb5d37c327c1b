/* What a learner does to the puzzle itself: moves the key, sets the top row, turns a clock. */
#pragma once

#include "app/window/app.h"

/* Lands on the attempt that tries this, or plays it as a detour if none does. */
void try_choice(App *app, Choice choice);
/* Of the attempt in the picture; all zeroes if there is none. */
Choice shown_choice(const App *app);

/* A clock of the top row is part of the choice, unless the learner is turning by hand already. */
void click_clock(App *app, Cell cell);
