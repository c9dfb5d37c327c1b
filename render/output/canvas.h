/* Pictures to pixels, through SDL's software renderer. It needs no display. A Canvas belongs to
 * one thread at a time, and every one makes the same pixels of the same picture. */
#pragma once

#include "render/picture/picture.h"

typedef struct Canvas Canvas;

/* Each is 0xAARRGGBB. Where the picture's background is clear, colours are premultiplied; where it
 * is not, the alpha means nothing. */
typedef struct {
    const uint32_t *at; /* NULL without memory */
    int width, height;
    bool has_alpha;
} Pixels;

/* NULL on a failure. */
Canvas *canvas_open(void);
void canvas_close(Canvas *canvas);

/* The picture to draw into. The canvas owns it. */
Picture *canvas_picture(Canvas *canvas);
/* The pixels are good until the next call. */
Pixels canvas_paint(Canvas *canvas);
