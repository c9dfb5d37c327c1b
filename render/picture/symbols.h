/* The outline of each symbol, which every painter draws the same. */
#pragma once

#include "render/picture/picture.h"

enum { LIFT = 101, STOP = 102 }; /* the pen, between strokes; the end */

typedef struct {
    double stroke; /* of the symbol's size */
    bool is_filled;
    int8_t path[26]; /* x and y, from −50 to 50 */
} Outline;

extern const Outline OUTLINES[SYMBOL_COUNT];
