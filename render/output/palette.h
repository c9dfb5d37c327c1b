/* One palette for a whole GIF, so that nothing flickers. Large flat areas keep their exact colour,
 * and there is no dithering. */
#pragma once

#include "render/output/bytes.h"
#include "render/output/canvas.h"

/* One short of 256: cgif needs the last to mark what a frame leaves unchanged. */
enum { MAX_PALETTE_SIZE = 255 };

typedef struct Palette Palette;

/* With `has_clear`, entry 0 is transparent, and soft edges are blended with `matte`. */
Palette *palette_open(bool has_clear, Color matte);
void palette_close(Palette *palette);

/* First show it what is to come, */
void palette_study(Palette *palette, Pixels pixels);
void palette_expect(Palette *palette, Color color, int64_t pixel_count);
/* then have it choose. Returns the number of entries, and their red, green and blue. */
int palette_choose(Palette *palette, uint8_t rgb[3 * MAX_PALETTE_SIZE]);

/* An entry for each pixel. Many threads may call it at once. False without memory. */
bool palette_apply(Palette *palette, Pixels pixels, Bytes *out);
