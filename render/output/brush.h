/* Lays one colour on a picture's pixels: only within a reach, and only on tiles that changed. */
#pragma once

#include "render/output/mask.h"
#include "render/picture/changes.h"

typedef struct {
    uint32_t *pixels; /* as in Pixels */
    const Changes *changes;
    Patch reach;
    Color color;
} Brush;

/* Replaces what was there, even with a colour that is clear. */
void brush_clear(const Brush *brush);
void brush_fill(const Brush *brush, Patch patch);
/* With the mask's anchor on that pixel. */
void brush_stencil(const Brush *brush, const Mask *mask, int x, int y);
/* Opaque pixels, as many as the place has, in place of the colour. */
void brush_copy(const Brush *brush, const uint32_t *pixels, Patch place);
