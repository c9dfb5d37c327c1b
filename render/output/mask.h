/* A Mask says how much of each pixel a shape or a letter covers. */
#pragma once

#include "render/picture/picture.h"
#include "render/picture/typeface.h"

typedef struct {
    int left, top; /* from the anchor's pixel */
    int width, height, stride;
    uint8_t *coverage; /* the caller frees it; NULL without memory */
} Mask;

/* A letter has this many places, and sizes, to a pixel. */
enum { LETTER_STEPS = 4 };

/* `size` and `shift` count in 1/LETTER_STEPS of a pixel. The anchor is on the baseline. */
Mask glyph_mask(Typeface *typeface, Font font, uint32_t character, int size, int shift,
                bool is_slanted);
/* The part of a shape, measured in pixels from the anchor, that lies in `window`. */
Mask shape_mask(const Shape *shape, Rect window);

/* The font files, compiled into the program. */
typedef struct {
    const unsigned char *bytes;
    size_t size;
} FontFile;

/* Face 0 of the file is the one to use. */
FontFile font_file(Font font);
