/* One clock. */
#pragma once

#include "render/picture/look.h"

typedef struct {
    double hand;  /* in quarter turns */
    double swept; /* how far it has just come */
    bool is_right, is_moved;
} Clock;

/* A face that fills most of a cell. */
void draw_clock(Picture *picture, const Theme *theme, Rect cell, Clock clock);
