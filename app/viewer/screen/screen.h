/* Everything in the window, from the scene up to the tooltip, as one Picture. */
#pragma once

#include "app/viewer/screen/focus.h"
#include "app/viewer/screen/pointer.h"

struct Screen {
    int width, height; /* in pixels */
    double density;    /* the pixels in one of the window's points */
    Pointer pointer;
    Focus focus;
};

void draw_screen(Viewer *viewer, const Screen *screen);
