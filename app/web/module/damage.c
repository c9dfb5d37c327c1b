#include "app/web/module/damage.h"

#include <string.h>

#include "solver/base/rng.h"

Rect shape_reach(const Picture *picture, const Shape *shape) {
    enum { SOFT_EDGE = 2 };
    /* Accents and round ends stick out of these two. */
    const double overhang =
        shape->kind == SHAPE_TEXT || shape->kind == SHAPE_SYMBOL ? shape->rect.h / 2 : 0;
    const double margin = overhang * picture->scale + SOFT_EDGE;
    return rect_inset(rect_scaled(shape_bounds(shape), picture->scale), -margin, -margin);
}

static uint64_t stir(uint64_t hash, uint64_t value) {
    return rng_next(&(Rng){hash ^ value});
}

static uint64_t stir_numbers(uint64_t hash, const double *numbers, int count) {
    for (int i = 0; i < count; i++) {
        uint64_t bits = 0;
        memcpy(&bits, &numbers[i], sizeof bits);
        hash = stir(hash, bits);
    }
    return hash;
}

static uint64_t stir_shape(uint64_t hash, const Picture *picture, const Shape *shape) {
    const Color color = shape->color;
    const Rect rect = shape->rect;
    const double numbers[] = {shape->kind,  color.r,       color.g,       color.b,
                              color.a,      rect.x,        rect.y,        rect.w,
                              rect.h,       shape->stroke, shape->radius, shape->angle,
                              shape->sweep, shape->symbol, shape->font,   shape->even_digits};
    if (shape->kind == SHAPE_TEXT) {
        for (const char *at = &picture->letters.items[shape->text]; *at; at++)
            hash = stir(hash, (unsigned char)*at);
    }
    return stir_numbers(hash, numbers, COUNT_OF(numbers));
}

static Point tile_size(const Picture *picture) {
    return (Point){ceil((double)picture->width / TILES_ACROSS),
                   ceil((double)picture->height / TILES_DOWN)};
}

static void stamp(Fingerprint *print, Point tile, Rect area, uint64_t hash) {
    const int right = (int)clamp(rect_right(area) / tile.x, 0, TILES_ACROSS - 1);
    const int bottom = (int)clamp(rect_bottom(area) / tile.y, 0, TILES_DOWN - 1);
    for (int row = (int)clamp(area.y / tile.y, 0, TILES_DOWN); row <= bottom; row++) {
        for (int col = (int)clamp(area.x / tile.x, 0, TILES_ACROSS); col <= right; col++)
            print->tiles[row][col] = stir(print->tiles[row][col], hash);
    }
}

static Fingerprint fingerprint(const Picture *picture) {
    const Point tile = tile_size(picture);
    const Shape ground = {.color = picture->background,
                          .rect = {picture->scale, 0, picture->width, picture->height}};
    Fingerprint print = {0};
    stamp(&print, tile, total_damage(picture).patches[0], stir_shape(0, picture, &ground));
    uint64_t clip = 0;
    for (int i = 0; i < picture->shapes.count; i++) {
        const Shape *shape = &picture->shapes.items[i];
        if (shape->kind == SHAPE_CLIP)
            clip = stir_shape(0, picture, shape);
        else
            stamp(&print, tile, shape_reach(picture, shape), stir_shape(clip, picture, shape));
    }
    return print;
}

Damage total_damage(const Picture *picture) {
    return (Damage){{{0, 0, picture->width, picture->height}}, 1};
}

/* It swallows each patch that it touches. False if there is no room for it. */
static bool add_patch(Damage *damage, Rect patch) {
    for (int i = damage->count - 1; i >= 0; i--) {
        if (rects_meet(rect_inset(patch, -1, -1), damage->patches[i])) {
            patch = rect_joining(patch, damage->patches[i]);
            damage->patches[i] = damage->patches[--damage->count];
            i = damage->count;
        }
    }
    if (damage->count == MAX_PATCHES)
        return false;
    damage->patches[damage->count++] = patch;
    return true;
}

Damage find_damage(Fingerprint *shown, const Picture *picture) {
    const Fingerprint next = fingerprint(picture);
    const Point tile = tile_size(picture);
    Damage damage = {.count = 0};
    bool fits = true;
    for (int row = 0; row < TILES_DOWN; row++) {
        for (int col = 0; fits && col < TILES_ACROSS; col++) {
            if (next.tiles[row][col] != shown->tiles[row][col])
                fits = add_patch(&damage, (Rect){col * tile.x, row * tile.y, tile.x, tile.y});
        }
    }
    *shown = next;
    return fits ? damage : total_damage(picture);
}
