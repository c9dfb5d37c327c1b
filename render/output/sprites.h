/* The masks of shapes and letters, kept for when they come again. A sprite depends on its key
 * alone, so a picture has the same pixels whatever was drawn before it. */
#pragma once

#include "render/output/mask.h"

/* Sizes count in sixteenths of a pixel. There is no padding, so keys compare as bytes. */
typedef struct {
    int32_t kind, variant; /* a symbol, or a font */
    int32_t x, y, w, h;    /* a letter's `x` is its shift, `w` its character, `h` its size */
    int32_t stroke, radius, angle, sweep;
} SpriteKey;

typedef struct SpriteCache SpriteCache;

SpriteCache *sprites_open(Typeface *typeface);
void sprites_close(SpriteCache *cache);

/* For a shape that is measured in pixels from its anchor. */
SpriteKey sprite_key(const Shape *shape);
/* The cache owns its coverage, which is good until the next call. */
Mask sprites_get(SpriteCache *cache, SpriteKey key);
