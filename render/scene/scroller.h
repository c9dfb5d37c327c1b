/* Rows that are more than their room holds. In the viewer the user can scroll them. */
#pragma once

#include "render/scene/view.h"

enum { SCROLL_BAR_ROOM = 9 }; /* to the right of the rows */

typedef struct {
    ScrollerName name;
    Rect area;
    double pitch;
    int hidden; /* how many rows have no room */
} Scroller;

/* Draws the bar, and returns the first row on show: `automatic` until the user has scrolled. */
int draw_scroller(const View *view, Scroller scroller, int shown, int automatic);
