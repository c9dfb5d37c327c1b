/* Shapes and letters as textures, already coloured, because SDL's software renderer copies those
 * many times faster than it tints or rasterizes. A sprite depends on its key alone, so a picture
 * has the same pixels whatever was drawn before it. */
#pragma once

#include <SDL.h>

#include "render/output/mask.h"

/* Sizes count in sixteenths of a pixel. There is no padding, so keys compare as bytes. */
typedef struct {
    int32_t kind, variant; /* a symbol, or a font */
    Color color;
    int32_t x, y, w, h; /* a letter's `x` is its shift, `w` its character, `h` its size */
    int32_t stroke, radius, angle, sweep;
} SpriteKey;

typedef struct {
    SDL_Texture *texture; /* NULL without memory */
    SDL_Rect rect;        /* from the anchor's pixel */
} Sprite;

typedef struct SpriteCache SpriteCache;

SpriteCache *sprites_open(SDL_Renderer *renderer, Typeface *typeface);
void sprites_close(SpriteCache *cache);

/* For a shape that is measured in pixels from its anchor. */
SpriteKey sprite_key(const Shape *shape);
/* Good until the next call. */
Sprite sprites_get(SpriteCache *cache, SpriteKey key);
/* For one too large to keep. The caller destroys its texture. */
Sprite sprite_from_mask(SDL_Renderer *renderer, Mask mask, Color color);
