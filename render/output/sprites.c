#include "render/output/sprites.h"

#include <string.h>

enum {
    SLOTS = 1 << 14,
    MAX_SPRITES = SLOTS * 3 / 4,
    MAX_PIXELS = 8 << 20,
    FINE = 16,
    FINE_ANGLE = 256
};

typedef struct {
    SpriteKey key;
    Mask mask;
} Slot;

struct SpriteCache {
    Typeface *typeface;
    int count, pixels;
    Slot slots[SLOTS];
};

SpriteCache *sprites_open(Typeface *typeface) {
    SpriteCache *cache = calloc(1, sizeof *cache);
    if (cache)
        cache->typeface = typeface;
    return cache;
}

static void forget_all(SpriteCache *cache) {
    for (int i = 0; cache->count > 0; i++) {
        if (cache->slots[i].mask.coverage) {
            free(cache->slots[i].mask.coverage);
            cache->slots[i].mask.coverage = NULL;
            cache->count--;
        }
    }
    cache->pixels = 0;
}

void sprites_close(SpriteCache *cache) {
    if (cache)
        forget_all(cache);
    free(cache);
}

static int32_t fine(double value, int parts) {
    return (int32_t)floor(value * parts + 0.5);
}

SpriteKey sprite_key(const Shape *shape) {
    const Rect rect = shape->rect;
    return (SpriteKey){
        .kind = (int32_t)shape->kind,
        .variant = (int32_t)shape->symbol,
        .x = fine(rect.x, FINE),
        .y = fine(rect.y, FINE),
        .w = fine(rect.w, FINE),
        .h = fine(rect.h, FINE),
        .stroke = shape->stroke > 0 ? max_int(1, fine(shape->stroke, FINE)) : 0,
        .radius = fine(shape->radius, FINE),
        .angle = fine(shape->angle, FINE_ANGLE),
        .sweep = fine(shape->sweep, FINE_ANGLE),
    };
}

static Mask key_mask(const SpriteCache *cache, SpriteKey key) {
    if (key.kind == SHAPE_TEXT)
        return glyph_mask(cache->typeface, (Font)key.variant, (uint32_t)key.w, key.h, key.x,
                          key.angle);
    const double unit = 1.0 / FINE;
    const Shape shape = {.kind = (ShapeKind)key.kind,
                         .rect = {key.x * unit, key.y * unit, key.w * unit, key.h * unit},
                         .stroke = key.stroke * unit,
                         .radius = key.radius * unit,
                         .angle = (double)key.angle / FINE_ANGLE,
                         .sweep = (double)key.sweep / FINE_ANGLE,
                         .symbol = (Symbol)key.variant};
    return shape_mask(&shape, rect_inset(shape_bounds(&shape), -1, -1));
}

static Slot *find_slot(SpriteCache *cache, const SpriteKey *key) {
    uint32_t words[sizeof *key / sizeof(uint32_t)];
    memcpy(words, key, sizeof words);
    uint32_t hash = 0;
    for (int i = 0; i < COUNT_OF(words); i++)
        hash = (hash ^ hash >> 15 ^ words[i]) * 0x9E3779B1U;
    for (hash >>= 16;; hash++) {
        Slot *slot = &cache->slots[hash % SLOTS];
        if (!slot->mask.coverage || memcmp(&slot->key, key, sizeof *key) == 0)
            return slot;
    }
}

Mask sprites_get(SpriteCache *cache, SpriteKey key) {
    Slot *slot = find_slot(cache, &key);
    if (slot->mask.coverage)
        return slot->mask;
    if (cache->count >= MAX_SPRITES || cache->pixels >= MAX_PIXELS) {
        forget_all(cache);
        slot = find_slot(cache, &key);
    }
    *slot = (Slot){key, key_mask(cache, key)};
    cache->count += slot->mask.coverage != NULL;
    cache->pixels += slot->mask.width * slot->mask.height;
    return slot->mask;
}
