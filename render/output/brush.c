#include "render/output/brush.h"

static uint32_t pixel_of(Color color, uint32_t alpha) {
    return alpha << 24 | (uint32_t)(color.r << 16 | color.g << 8 | color.b);
}

/* Mixes two channels at once, each in its own half of the word, and rounds to the nearest. */
static uint32_t blend_pair(uint32_t under, uint32_t over, uint32_t alpha) {
    const uint32_t pair = 0x00FF00FF;
    const uint32_t sum = (over & pair) * alpha + (under & pair) * (UINT8_MAX - alpha) + 0x00800080;
    return (sum + (sum >> 8 & pair)) >> 8 & pair;
}

static uint32_t blend(uint32_t under, uint32_t over, uint32_t alpha) {
    return blend_pair(under >> 8, over >> 8, alpha) << 8 | blend_pair(under, over, alpha);
}

static uint32_t *pixel_at(const Brush *brush, int x, int y) {
    return &brush->pixels[y * brush->changes->whole.w + x];
}

static void cover(const Brush *brush, Patch patch, uint32_t pixel, uint32_t alpha) {
    for (Patch strip = {0}; changes_next(brush->changes, patch, &strip);) {
        const int width = strip.w;
        for (int y = strip.y; y < strip.y + strip.h; y++) {
            uint32_t *row = pixel_at(brush, strip.x, y);
            for (int x = 0; x < width; x++)
                row[x] = alpha == UINT8_MAX ? pixel : blend(row[x], pixel, alpha);
        }
    }
}

void brush_clear(const Brush *brush) {
    cover(brush, brush->reach, pixel_of(brush->color, brush->color.a), UINT8_MAX);
}

void brush_fill(const Brush *brush, Patch patch) {
    cover(brush, patch_common(patch, brush->reach), pixel_of(brush->color, UINT8_MAX),
          brush->color.a);
}

static void stencil_row(uint32_t *row, const uint8_t *coverage, int width, Color color) {
    const uint32_t pixel = pixel_of(color, UINT8_MAX);
    for (int x = 0; x < width; x++) {
        if (coverage[x] == 0)
            continue;
        if ((coverage[x] & color.a) == UINT8_MAX)
            row[x] = pixel;
        else
            row[x] = blend(row[x], pixel, (coverage[x] * color.a + UINT8_MAX / 2U) / UINT8_MAX);
    }
}

void brush_stencil(const Brush *brush, const Mask *mask, int x, int y) {
    const Patch place = {x + mask->left, y + mask->top, mask->width, mask->height};
    const Patch shown = patch_common(place, brush->reach);
    for (Patch strip = {0}; changes_next(brush->changes, shown, &strip);) {
        for (int row = strip.y; row < strip.y + strip.h; row++)
            stencil_row(pixel_at(brush, strip.x, row),
                        &mask->coverage[(row - place.y) * mask->stride + strip.x - place.x],
                        strip.w, brush->color);
    }
}

void brush_copy(const Brush *brush, const uint32_t *pixels, Patch place) {
    const uint32_t opaque = pixel_of((Color){0}, UINT8_MAX);
    const Patch shown = patch_common(place, brush->reach);
    for (Patch strip = {0}; changes_next(brush->changes, shown, &strip);) {
        for (int y = strip.y; y < strip.y + strip.h; y++) {
            for (int x = strip.x; x < strip.x + strip.w; x++)
                *pixel_at(brush, x, y) = pixels[(y - place.y) * place.w + x - place.x] | opaque;
        }
    }
}
