#include "render/output/gif.h"

#include <string.h>

enum { SHORTEST_DELAY = 100 / MAX_GIF_FPS };

static int write_bytes(void *file, const uint8_t *bytes, const size_t size) {
    return safe_file_write(file, bytes, size) ? 0 : -1;
}

bool gif_open(Gif *gif, SafeFile *file, Palette *palette, int width, int height, bool has_clear) {
    *gif = (Gif){0};
    CGIF_Config config = {
        .pGlobalPalette = gif->rgb,
        .numGlobalPaletteEntries = (uint16_t)palette_choose(palette, gif->rgb),
        .attrFlags = CGIF_ATTR_IS_ANIMATED | (has_clear ? CGIF_ATTR_HAS_TRANSPARENCY : 0),
        .width = (uint16_t)width,
        .height = (uint16_t)height,
        .pWriteFn = write_bytes,
        .pContext = file,
    };
    gif->encoder = cgif_newgif(&config);
    gif->failed = !gif->encoder;
    return !gif->failed;
}

/* Delays are rounded against the running time, so their errors do not add up. */
static void write_held(Gif *gif) {
    if (gif->failed || gif->held.size == 0)
        return;
    const int64_t end = llround(gif->seconds * 100);
    CGIF_FrameConfig frame = {
        .pImageData = gif->held.at,
        .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
        .delay = (uint16_t)clamp_int64(end - gif->hundredths, SHORTEST_DELAY, UINT16_MAX),
    };
    gif->failed = cgif_addframe(gif->encoder, &frame) != CGIF_OK;
    gif->hundredths = end;
}

bool gif_add(Gif *gif, const Bytes *entries, double seconds) {
    if (gif->held.size == 0 || memcmp(gif->held.at, entries->at, entries->size) != 0) {
        write_held(gif);
        if (bytes_resize(&gif->held, entries->size))
            memcpy(gif->held.at, entries->at, entries->size);
        else
            gif->failed = true;
    }
    gif->seconds += seconds;
    return !gif->failed;
}

bool gif_close(Gif *gif) {
    write_held(gif);
    free(gif->held.at);
    return gif->encoder && cgif_close(gif->encoder) == CGIF_OK && !gif->failed;
}
