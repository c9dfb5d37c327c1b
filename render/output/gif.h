/* Frames of palette entries to a GIF that loops, through cgif. */
#pragma once

#include <cgif.h>

#include "render/output/palette.h"
#include "render/output/safe_file.h"

/* Browsers slow down any faster one. */
enum { MAX_GIF_FPS = 50 };

typedef struct {
    CGIF *encoder;
    uint8_t rgb[3 * MAX_PALETTE_SIZE];
    Bytes held;         /* a frame waits here until a different one comes */
    double seconds;     /* to the end of that frame */
    int64_t hundredths; /* to its start */
    bool failed;
} Gif;

/* False without memory. Either way, the caller calls gif_close. */
bool gif_open(Gif *gif, SafeFile *file, Palette *palette, int width, int height, bool has_clear);
bool gif_add(Gif *gif, const Bytes *entries, double seconds);
bool gif_close(Gif *gif);
