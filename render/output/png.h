/* Pixels to a PNG in memory. */
#pragma once

#include "render/output/bytes.h"
#include "render/output/canvas.h"

/* False without memory. */
bool png_encode(Pixels pixels, Bytes *out);

typedef struct Band Band;

/* For one canvas's pixels, time after time. It starts as all zeroes. */
typedef struct {
    int width, height;
    bool has_alpha;
    int band_count;
    Band *bands;
    uint8_t *packed; /* the last pixels, as a PNG has them */
    Bytes scratch;
} PngEncoder;

/* Gives the bytes that png_encode would, but compresses only the rows that changed. `out` holds the
 * encoder's last file. */
bool png_encode_next(PngEncoder *encoder, Pixels pixels, Bytes *out);
void png_encoder_free(PngEncoder *encoder);
