/* One clock. */
#pragma once

#include "render/picture/look.h"

typedef struct {
    double hand;  /* in quarter turns */
    double swept; /* how far it has just come: a faint hand stays where it was */
    bool is_right, is_moved;
} Clock;

/* A face that fills most of a cell. */
void draw_clock(Picture *picture, const Theme *theme, Rect cell, Clock clock);
/* A heavier rim, which picks a clock out. */
void draw_rim(Picture *picture, Rect cell, Color ink);
/* One more hand on a face: where its own was, or would be. */
void draw_other_hand(Picture *picture, Rect cell, double hand, Color ink);
