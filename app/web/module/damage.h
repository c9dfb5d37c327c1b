/* Which parts of the screen a new picture changes. Most frames move one hand and one counter, and
 * a browser with no GPU would spend its time on the rest. */
#pragma once

#include "render/picture/picture.h"

enum { TILES_ACROSS = 48, TILES_DOWN = 32, MAX_PATCHES = 32 };

/* A hash of all that is painted on each tile. It starts as all zeroes, which no picture matches. */
typedef struct {
    uint64_t tiles[TILES_DOWN][TILES_ACROSS];
} Fingerprint;

/* On whole pixels, and apart from one another. */
typedef struct {
    Rect patches[MAX_PATCHES];
    int count;
} Damage;

/* Moves `shown` on to this picture. */
Damage find_damage(Fingerprint *shown, const Picture *picture);
Damage total_damage(const Picture *picture);
/* All the pixels that painting the shape may touch. */
Rect shape_reach(const Picture *picture, const Shape *shape);
