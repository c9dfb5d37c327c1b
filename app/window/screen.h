/* Everything in the window, from the scene up to the tooltip, as one Picture. */
#pragma once

#include "app/window/app.h"

void draw_screen(App *app);
