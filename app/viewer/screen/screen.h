/* Everything in the window, from the scene up to the tooltip, as one Picture. */
#pragma once

#include "app/viewer/screen/focus.h"
#include "app/viewer/screen/pointer.h"

typedef struct {
    Point at;
    uint32_t key;        /* of what it hit */
    double seconds_left; /* in which another is the second half of a double click */
} Click;

struct Screen {
    int width, height; /* in pixels */
    double density;    /* the pixels in one of the window's points */
    Pointer pointer;
    Click latest_click;
};

void draw_screen(Viewer *viewer, const Screen *screen);
