/* One palette for a whole GIF, so that nothing flickers. Large flat areas keep their exact colour,
 * and there is no dithering. */
#pragma once

#include "render/output/bytes.h"
#include "render/output/canvas.h"

/* The first entry is for no colour: what lies behind shows through. */
enum { PALETTE_SIZE = 256, CLEAR_ENTRY = 0 };

typedef struct Palette Palette;

/* With `has_clear`, faint pixels are clear, and soft edges are blended with `matte`. */
Palette *palette_open(bool has_clear, Color matte);
void palette_close(Palette *palette);

/* First show it what is to come, */
void palette_study(Palette *palette, Pixels pixels);
void palette_expect(Palette *palette, Color color, int64_t pixel_count);
/* then have it choose. Entries that it does not need are black. */
void palette_choose(Palette *palette, Color colors[PALETTE_SIZE]);

/* An entry for each pixel. `entries` holds those of the canvas's last pixels, and only what changed
 * is written. Many threads may call it at once. False without memory. */
bool palette_apply(Palette *palette, Pixels pixels, Bytes *entries);
