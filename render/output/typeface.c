/* Letters from SDL_ttf: their measurements, and their masks. */
#include <SDL_ttf.h>
#include <pthread.h>

#include "render/output/font_files.h"
#include "render/output/mask.h"

enum { MEASURING_SIZE = 1024, CACHE_SIZE = 2048, STAND_IN = 0x25A1 /* □ */ };

typedef struct {
    uint32_t character; /* as it was asked for; 0 for an empty slot */
    Glyph glyph;
} Measured;

struct Typeface {
    TTF_Font *measuring[FONT_COUNT], *drawing[FONT_COUNT];
    int drawing_size[FONT_COUNT];
    Measured cache[FONT_COUNT][CACHE_SIZE];
};

/* All fonts share one FreeType library, which only one thread at a time may add to or take from. */
static pthread_mutex_t library_lock = PTHREAD_MUTEX_INITIALIZER;

static TTF_Font *open_font(Font font) {
    const FontFile file = font_file(font);
    TTF_Font *opened =
        TTF_OpenFontRW(SDL_RWFromConstMem(file.bytes, (int)file.size), true, MEASURING_SIZE);
    if (opened)
        TTF_SetFontHinting(opened, TTF_HINTING_NONE);
    return opened;
}

Typeface *typeface_open(void) {
    Typeface *typeface = calloc(1, sizeof *typeface);
    if (!typeface)
        return NULL;
    pthread_mutex_lock(&library_lock);
    bool whole = TTF_Init() == 0;
    for (Font font = 0; whole && font < FONT_COUNT; font++) {
        typeface->measuring[font] = open_font(font);
        typeface->drawing[font] = open_font(font);
        whole = typeface->measuring[font] && typeface->drawing[font];
    }
    pthread_mutex_unlock(&library_lock);
    if (whole)
        return typeface;
    typeface_close(typeface);
    return NULL;
}

void typeface_close(Typeface *typeface) {
    if (!typeface)
        return;
    pthread_mutex_lock(&library_lock);
    for (Font font = 0; font < FONT_COUNT; font++) {
        TTF_CloseFont(typeface->measuring[font]);
        TTF_CloseFont(typeface->drawing[font]);
    }
    TTF_Quit();
    pthread_mutex_unlock(&library_lock);
    free(typeface);
}

static Glyph measure(Typeface *typeface, Font font, uint32_t character) {
    Glyph glyph = {.character = character, .font = font};
    if (!TTF_GlyphIsProvided32(typeface->measuring[font], character))
        glyph.font = font == FONT_CODE ? FONT_REGULAR : FONT_CODE;
    if (!TTF_GlyphIsProvided32(typeface->measuring[glyph.font], character))
        glyph = (Glyph){.character = STAND_IN, .font = font, .is_missing = true};
    int advance = 0;
    TTF_GlyphMetrics32(typeface->measuring[glyph.font], glyph.character, NULL, NULL, NULL, NULL,
                       &advance);
    glyph.advance = (double)advance / MEASURING_SIZE;
    return glyph;
}

static Glyph look_up(Typeface *typeface, Font font, uint32_t character) {
    Measured *slot =
        &typeface
             ->cache[font][character < 0x80 ? character : 0x80 + character % (CACHE_SIZE - 0x80)];
    if (slot->character != character)
        *slot = (Measured){character, measure(typeface, font, character)};
    return slot->glyph;
}

Glyph typeface_glyph(Typeface *typeface, Font font, uint32_t character, bool even_digits) {
    Glyph glyph = look_up(typeface, font, character);
    if (even_digits && character >= '0' && character <= '9') {
        const double even = look_up(typeface, font, '0').advance;
        glyph.indent = (even - glyph.advance) / 2;
        glyph.advance = even;
    }
    return glyph;
}

static int floor_pixels(int fine) {
    return (int)floor((double)fine / OVERSAMPLING);
}

/* `origin` is where the glyph's own origin lies in `large`. */
static void average(const SDL_Surface *large, SDL_Point origin, Mask *mask) {
    for (int y = 0; y < mask->height; y++) {
        const int top = origin.y + (mask->top + y) * OVERSAMPLING;
        for (int x = 0; x < mask->width; x++) {
            const int left = origin.x + (mask->left + x) * OVERSAMPLING;
            uint32_t sum = 0;
            for (int row = max_int(top, 0); row < min_int(top + OVERSAMPLING, large->h); row++) {
                const uint32_t *pixels = (const uint32_t *)large->pixels + row * (large->pitch / 4);
                for (int col = max_int(left, 0); col < min_int(left + OVERSAMPLING, large->w);
                     col++)
                    sum += pixels[col] >> 24;
            }
            mask->coverage[y * mask->stride + x] = (uint8_t)(sum / (OVERSAMPLING * OVERSAMPLING));
        }
    }
}

Mask glyph_mask(Typeface *typeface, Font font, uint32_t character, int size, int shift) {
    TTF_Font *face = typeface->drawing[font];
    if (typeface->drawing_size[font] != size)
        TTF_SetFontSize(face, typeface->drawing_size[font] = size);
    int left = 0;
    int right = 0;
    int bottom = 0;
    int top = 0;
    TTF_GlyphMetrics32(face, character, &left, &right, &bottom, &top, NULL);

    Mask mask = {.left = floor_pixels(left + shift - 1), .top = floor_pixels(-top - 1)};
    mask.stride = mask.width = floor_pixels(right + shift) + 1 - mask.left;
    mask.height = floor_pixels(-bottom) + 1 - mask.top;
    mask.coverage = calloc((size_t)mask.width, (size_t)mask.height);
    SDL_Surface *large =
        TTF_RenderGlyph32_Blended(face, character, (SDL_Color){255, 255, 255, 255});
    /* SDL_ttf moves a glyph in from the left and the top, if it would stick out there. */
    if (large && mask.coverage)
        average(large, (SDL_Point){-min_int(left, 0) - shift, max_int(TTF_FontAscent(face), top)},
                &mask);
    SDL_FreeSurface(large);
    return mask;
}
