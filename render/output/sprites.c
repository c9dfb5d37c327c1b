#include "render/output/sprites.h"

enum {
    SLOTS = 1 << 14,
    MAX_SPRITES = SLOTS * 3 / 4,
    MAX_PIXELS = 8 << 20,
    FINE = 16,
    FINE_ANGLE = 256
};

typedef struct {
    SpriteKey key;
    Sprite sprite;
} Slot;

struct SpriteCache {
    SDL_Renderer *renderer;
    Typeface *typeface;
    int count, pixels;
    Slot slots[SLOTS];
};

SpriteCache *sprites_open(SDL_Renderer *renderer, Typeface *typeface) {
    SpriteCache *cache = calloc(1, sizeof *cache);
    if (cache) {
        cache->renderer = renderer;
        cache->typeface = typeface;
    }
    return cache;
}

static void forget_all(SpriteCache *cache) {
    for (int i = 0; cache->count > 0; i++) {
        if (cache->slots[i].sprite.texture) {
            SDL_DestroyTexture(cache->slots[i].sprite.texture);
            cache->slots[i].sprite.texture = NULL;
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
        .color = shape->color,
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
        return glyph_mask(cache->typeface, (Font)key.variant, (uint32_t)key.w, key.h, key.x);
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

Sprite sprite_from_mask(SDL_Renderer *renderer, Mask mask, Color color) {
    Sprite sprite = {.rect = {mask.left, mask.top, mask.width, mask.height}};
    void *pixels = NULL;
    int pitch = 0;
    if (mask.coverage)
        sprite.texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                           SDL_TEXTUREACCESS_STREAMING, mask.width, mask.height);
    if (sprite.texture && SDL_LockTexture(sprite.texture, NULL, &pixels, &pitch) == 0) {
        const uint32_t rgb = (uint32_t)(color.r << 16 | color.g << 8 | color.b);
        for (int y = 0; y < mask.height; y++) {
            uint32_t *row = (uint32_t *)pixels + y * (pitch / 4);
            const uint8_t *coverage = &mask.coverage[y * mask.stride];
            for (int x = 0; x < mask.width; x++)
                row[x] = (uint32_t)((coverage[x] * color.a + 127) / 255) << 24 | rgb;
        }
        SDL_UnlockTexture(sprite.texture);
        SDL_SetTextureBlendMode(sprite.texture, SDL_BLENDMODE_BLEND);
    }
    free(mask.coverage);
    return sprite;
}

static Slot *find_slot(SpriteCache *cache, const SpriteKey *key) {
    uint32_t words[sizeof *key / sizeof(uint32_t)];
    memcpy(words, key, sizeof words);
    uint32_t hash = 0;
    for (int i = 0; i < COUNT_OF(words); i++)
        hash = (hash ^ hash >> 15 ^ words[i]) * 0x9E3779B1U;
    for (hash >>= 16;; hash++) {
        Slot *slot = &cache->slots[hash % SLOTS];
        if (!slot->sprite.texture || memcmp(&slot->key, key, sizeof *key) == 0)
            return slot;
    }
}

Sprite sprites_get(SpriteCache *cache, SpriteKey key) {
    Slot *slot = find_slot(cache, &key);
    if (slot->sprite.texture)
        return slot->sprite;
    if (cache->count >= MAX_SPRITES || cache->pixels >= MAX_PIXELS) {
        forget_all(cache);
        slot = find_slot(cache, &key);
    }
    *slot = (Slot){key, sprite_from_mask(cache->renderer, key_mask(cache, key), key.color)};
    cache->count += slot->sprite.texture != NULL;
    cache->pixels += slot->sprite.rect.w * slot->sprite.rect.h;
    return slot->sprite;
}
