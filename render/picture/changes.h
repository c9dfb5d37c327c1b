/* Where a Picture differs from the one before it. Each tile has a fingerprint of the shapes that
 * reach it, in their order, so whoever paints need only paint the tiles whose prints changed. */
#pragma once

#include "render/picture/picture.h"

enum { TILE_SIDE = 16 };

/* A rectangle of whole pixels. One with no width is empty. */
typedef struct {
    int x, y, w, h;
} Patch;

static inline int nearest_int(double value) {
    return (int)floor(value + 0.5);
}

/* Where a sprite goes, so that few serve every place. */
static inline Point nearest_half_pixel(Point point) {
    return (Point){nearest_int(2 * point.x) / 2.0, nearest_int(2 * point.y) / 2.0};
}

Patch patch_nearest(Rect rect);
/* An upright box lies on whole pixels, and on at least one, so its edges are sharp and a map's
 * cells show no seams. */
Patch patch_of_box(Rect rect);
Patch patch_common(Patch a, Patch b);
/* The smallest that holds both. */
Patch patch_joining(Patch a, Patch b);

typedef struct {
    uint64_t print, earlier_print;
} Tile;

/* It starts as all zeroes, and then the whole of the first picture has changed. */
typedef struct {
    Patch whole;         /* the picture */
    Patch bounds;        /* of all that changed */
    LIST(Patch) reaches; /* for each shape, all that it may touch, within its clip */
    int columns, rows;
    Tile *tiles;
} Changes;

/* Compares the picture with the one that it was last given. False without memory. */
bool changes_find(Changes *changes, const Picture *picture);
/* Frees its memory, and leaves it as it started. */
void changes_forget(Changes *changes);

/* Goes through what changed in a part of the picture, a strip of neighbouring tiles at a time.
 * `strip` starts empty. False at the end. */
bool changes_next(const Changes *changes, Patch within, Patch *strip);
