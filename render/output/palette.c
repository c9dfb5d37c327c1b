#include "render/output/palette.h"

#include <stdatomic.h>
#include <string.h>

enum { SLOTS = 1 << 16, MAX_SHADES = SLOTS * 3 / 4, ALL_COLORS = 1 << 24, CLEAR = ALL_COLORS };
enum { FAINTEST_SHOWN = 48 };

typedef struct {
    uint32_t rgb;
    int64_t pixel_count; /* 0 for an empty slot */
    int64_t distance;    /* to the nearest entry so far */
} Shade;

struct Palette {
    bool has_clear;
    Color matte;
    int shade_count, size;
    Shade shades[SLOTS];
    uint32_t entries[PALETTE_SIZE];
    _Atomic uint8_t nearest[ALL_COLORS]; /* an entry, or 0 until the colour is met */
};

Palette *palette_open(bool has_clear, Color matte) {
    Palette *palette = calloc(1, sizeof *palette);
    if (palette) {
        palette->has_clear = has_clear;
        palette->matte = matte;
    }
    return palette;
}

void palette_close(Palette *palette) {
    free(palette);
}

static uint32_t rgb_of(Color color) {
    return (uint32_t)(color.r << 16 | color.g << 8 | color.b);
}

static int channel(uint32_t rgb, int index) {
    return (int)(rgb >> (16 - 8 * index) & 0xFF);
}

/* The colour that a pixel is to show, or CLEAR. */
static uint32_t shown(const Palette *palette, uint32_t pixel) {
    const int alpha = (int)(pixel >> 24);
    if (!palette->has_clear)
        return pixel % ALL_COLORS;
    if (alpha < FAINTEST_SHOWN)
        return CLEAR;
    uint32_t rgb = 0;
    for (int i = 0; i < 3; i++) {
        const int behind = channel(rgb_of(palette->matte), i) * (UINT8_MAX - alpha) / UINT8_MAX;
        rgb = rgb << 8 | (uint32_t)min_int(UINT8_MAX, channel(pixel, i) + behind);
    }
    return rgb;
}

static void count_shade(Palette *palette, uint32_t rgb, int64_t pixel_count) {
    uint32_t slot = rgb * 0x9E3779B1U >> 16;
    while (palette->shades[slot].pixel_count > 0 && palette->shades[slot].rgb != rgb)
        slot = (slot + 1) % SLOTS;
    Shade *shade = &palette->shades[slot];
    if (rgb == CLEAR || (shade->pixel_count == 0 && palette->shade_count == MAX_SHADES))
        return;
    palette->shade_count += shade->pixel_count == 0;
    *shade = (Shade){rgb, shade->pixel_count + pixel_count, .distance = ALL_COLORS};
}

static size_t run_length(const uint32_t *pixels, size_t limit) {
    enum { LEAP = 8 };
    size_t length = 1;
    while (length + LEAP <= limit &&
           memcmp(&pixels[length - 1], &pixels[length], LEAP * sizeof *pixels) == 0)
        length += LEAP;
    while (length < limit && pixels[length] == pixels[0])
        length++;
    return length;
}

void palette_study(Palette *palette, Pixels pixels) {
    const size_t count = (size_t)pixels.width * (size_t)pixels.height;
    for (size_t i = 0, run = 0; i < count; i += run) {
        run = run_length(&pixels.at[i], count - i);
        count_shade(palette, shown(palette, pixels.at[i]), (int64_t)run);
    }
}

void palette_expect(Palette *palette, Color color, int64_t pixel_count) {
    count_shade(palette, rgb_of(color), pixel_count);
}

static int64_t distance(uint32_t a, uint32_t b) {
    static const int WEIGHTS[3] = {3, 4, 2}; /* the eye is keenest on green */
    int sum = 0;
    for (int i = 0; i < 3; i++)
        sum += WEIGHTS[i] * (channel(a, i) - channel(b, i)) * (channel(a, i) - channel(b, i));
    return sum;
}

/* The shade that the entries so far serve worst, in all; NULL once they serve every one exactly. */
static const Shade *worst_served(const Palette *palette) {
    const Shade *worst = NULL;
    int64_t most = 0;
    for (const Shade *shade = palette->shades; shade < palette->shades + palette->shade_count;
         shade++) {
        if (shade->pixel_count * shade->distance > most) {
            most = shade->pixel_count * shade->distance;
            worst = shade;
        }
    }
    return worst;
}

/* The table is done with, so its shades move up together. */
static void gather_shades(Palette *palette) {
    for (int slot = 0, count = 0; slot < SLOTS; slot++) {
        if (palette->shades[slot].pixel_count > 0)
            palette->shades[count++] = palette->shades[slot];
    }
}

void palette_choose(Palette *palette, Color colors[PALETTE_SIZE]) {
    gather_shades(palette);
    palette->entries[palette->size++] = rgb_of(palette->matte);
    for (const Shade *next; palette->size < PALETTE_SIZE && (next = worst_served(palette));) {
        palette->entries[palette->size++] = next->rgb;
        for (Shade *shade = palette->shades; shade < palette->shades + palette->shade_count;
             shade++)
            shade->distance = min_int64(shade->distance, distance(shade->rgb, next->rgb));
    }
    for (int i = 0; i < PALETTE_SIZE; i++) {
        const uint32_t rgb = palette->entries[i];
        colors[i] = (Color){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, UINT8_MAX};
    }
}

static int nearest_entry(Palette *palette, uint32_t rgb) {
    if (rgb == CLEAR)
        return CLEAR_ENTRY;
    int best = atomic_load_explicit(&palette->nearest[rgb], memory_order_relaxed);
    if (best != CLEAR_ENTRY)
        return best;
    int64_t least = INT64_MAX;
    for (int i = CLEAR_ENTRY + 1; i < palette->size; i++) {
        const int64_t off = distance(rgb, palette->entries[i]);
        best = off < least ? i : best;
        least = min_int64(least, off);
    }
    atomic_store_explicit(&palette->nearest[rgb], (uint8_t)best, memory_order_relaxed);
    return best;
}

static void apply_to_row(Palette *palette, const uint32_t *pixels, size_t count, uint8_t *out) {
    for (size_t i = 0, run = 0; i < count; i += run) {
        run = run_length(&pixels[i], count - i);
        memset(&out[i], nearest_entry(palette, shown(palette, pixels[i])), run);
    }
}

bool palette_apply(Palette *palette, Pixels pixels, Bytes *entries) {
    if (!bytes_resize(entries, (size_t)pixels.width * (size_t)pixels.height))
        return false;
    for (Patch strip = {0}; changes_next(pixels.changes, pixels.changes->bounds, &strip);) {
        for (int y = strip.y; y < strip.y + strip.h; y++) {
            const int start = y * pixels.width + strip.x;
            apply_to_row(palette, &pixels.at[start], (size_t)strip.w, &entries->at[start]);
        }
    }
    return true;
}
