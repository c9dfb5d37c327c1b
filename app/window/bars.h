/* The rows of buttons above and below the scene. In a narrow window some are left to the menu. */
#pragma once

#include "app/window/app.h"

void draw_top_bar(App *app, Rect row);
void draw_transport(App *app, Rect row);
