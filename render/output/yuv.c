#include "render/output/video.h"

_Static_assert(TILE_SIDE % 2 == 0, "no square of four pixels lies in two tiles");

/* The weights count in 65,536ths. */
typedef struct {
    int red, green, blue, zero;
} Plane;

static const Plane BRIGHTNESS = {11966, 40254, 4064, 16}, BLUENESS = {-6596, -22188, 28784, 128},
                   REDNESS = {28784, -26145, -2639, 128};

static int weigh(Plane plane, uint32_t pixel) {
    return plane.red * (int)(pixel >> 16 & 0xFF) + plane.green * (int)(pixel >> 8 & 0xFF) +
           plane.blue * (int)(pixel & 0xFF);
}

static uint8_t sample(Plane plane, int weight) {
    return (uint8_t)((weight + (plane.zero << 16) + (1 << 15)) >> 16);
}

static uint8_t sample_square(Plane plane, const uint32_t square[4]) {
    int sum = 0;
    for (int i = 0; i < 4; i++)
        sum += weigh(plane, square[i]);
    return sample(plane, sum / 4);
}

static void convert_brightness(Pixels pixels, Patch strip, uint8_t *plane) {
    for (int y = strip.y; y < strip.y + strip.h; y++) {
        const int start = y * pixels.width + strip.x;
        for (int i = start; i < start + strip.w; i++)
            plane[i] = sample(BRIGHTNESS, weigh(BRIGHTNESS, pixels.at[i]));
    }
}

/* The last pixel of an odd side counts twice. */
static void convert_color(Pixels pixels, Patch strip, uint8_t *blueness, uint8_t *redness) {
    for (int y = strip.y; y < strip.y + strip.h; y += 2) {
        const uint32_t *upper = &pixels.at[y * pixels.width];
        const uint32_t *lower = y + 1 < pixels.height ? upper + pixels.width : upper;
        int i = y / 2 * ((pixels.width + 1) / 2) + strip.x / 2;
        for (int x = strip.x; x < strip.x + strip.w; x += 2, i++) {
            const int right = min_int(x + 1, pixels.width - 1);
            const uint32_t square[4] = {upper[x], upper[right], lower[x], lower[right]};
            blueness[i] = sample_square(BLUENESS, square);
            redness[i] = sample_square(REDNESS, square);
        }
    }
}

bool yuv_convert(Pixels pixels, Bytes *planes) {
    const int large = pixels.width * pixels.height;
    const int small = (pixels.width + 1) / 2 * ((pixels.height + 1) / 2);
    if (!bytes_resize(planes, (size_t)large + 2 * (size_t)small))
        return false;
    for (Patch strip = {0}; changes_next(pixels.changes, pixels.changes->bounds, &strip);) {
        convert_brightness(pixels, strip, planes->at);
        convert_color(pixels, strip, &planes->at[large], &planes->at[large + small]);
    }
    return true;
}
