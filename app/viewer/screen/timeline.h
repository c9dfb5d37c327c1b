/* The timeline: the whole search on one line, with its solutions, its answer and the marks. */
#pragma once

#include "app/viewer/model/desk.h"

void draw_timeline(Mode *mode, Rect area);
