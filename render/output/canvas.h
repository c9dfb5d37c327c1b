/* Pictures to pixels, with no display. A Canvas belongs to one thread at a time. It paints only the
 * tiles that differ from its last picture, and yet every one makes the same pixels of the same
 * picture. */
#pragma once

#include "render/picture/changes.h"

typedef struct Canvas Canvas;

/* Each is 0xAARRGGBB. Where the picture's background is clear, colours are premultiplied; where it
 * is not, the alpha means nothing. */
typedef struct {
    const uint32_t *at; /* NULL without memory */
    int width, height;
    bool has_alpha;
    const Changes *changes; /* since the canvas last gave pixels */
} Pixels;

/* NULL on a failure. */
Canvas *canvas_open(void);
void canvas_close(Canvas *canvas);

/* The picture to draw into. The canvas owns it. */
Picture *canvas_picture(Canvas *canvas);
/* The pixels are good until the next call. */
Pixels canvas_paint(Canvas *canvas);
