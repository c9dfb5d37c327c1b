/* Frames of palette entries to a GIF that loops, through giflib. Of each frame it writes only the
 * rectangle that changes the screen. */
#pragma once

#include "render/output/palette.h"
#include "render/output/safe_file.h"

/* Browsers slow down any faster one. */
enum { MAX_GIF_FPS = 50 };

typedef struct {
    struct GifFileType *encoder;
    Patch whole;
    bool has_clear;
    uint8_t *held;      /* a frame waits here until a different one comes */
    uint8_t *shown;     /* the screen, before that frame */
    uint8_t *row;       /* on its way to the encoder */
    Patch unshown;      /* where those two may differ */
    double seconds;     /* to the end of the held frame; 0 before the first */
    int64_t hundredths; /* to its start */
    bool failed;
} Gif;

/* False without memory. Either way, the caller calls gif_close. */
bool gif_open(Gif *gif, SafeFile *file, Palette *palette, int width, int height, bool has_clear);
bool gif_add(Gif *gif, const Bytes *entries, double seconds);
bool gif_close(Gif *gif);
