/* The timeline: the whole search on one line, with its solutions, its answer and the marks. */
#pragma once

#include "app/window/app.h"

void draw_timeline(App *app, Rect area);
/* The position that a point stands for. Above the line, it snaps to a near solution or mark. */
int64_t timeline_position(const App *app, Point at);
