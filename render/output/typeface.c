/* Letters from SDL2_ttf: their measurements, and their masks. */
#include <SDL_ttf.h>
#include <pthread.h>

#include "render/output/mask.h"

/* An advance is rounded up to a whole pixel at MEASURING_SIZE. At FULL_DPI a point is a pixel. */
enum { MEASURING_SIZE = 1024, FULL_DPI = 72, CACHE_SIZE = 2048 };

typedef struct {
    uint32_t character; /* as it was asked for; 0 for an empty slot */
    Glyph glyph;
} Measured;

struct Typeface {
    TTF_Font *fonts[FONT_COUNT];
    int sizes[FONT_COUNT];
    Measured cache[FONT_COUNT][CACHE_SIZE];
};

/* Fonts share one library, which only one thread at a time may add to or take from. */
static pthread_mutex_t library_lock = PTHREAD_MUTEX_INITIALIZER;

Typeface *typeface_open(void) {
    Typeface *typeface = calloc(1, sizeof *typeface);
    pthread_mutex_lock(&library_lock);
    bool whole = typeface && (TTF_WasInit() || TTF_Init() == 0);
    for (Font font = 0; whole && font < FONT_COUNT; font++) {
        const FontFile file = font_file(font);
        typeface->fonts[font] =
            TTF_OpenFontRW(SDL_RWFromConstMem(file.bytes, (int)file.size), 1, 1);
        whole = typeface->fonts[font] != NULL;
        if (whole)
            TTF_SetFontHinting(typeface->fonts[font], TTF_HINTING_NONE);
    }
    pthread_mutex_unlock(&library_lock);
    if (whole)
        return typeface;
    typeface_close(typeface);
    return NULL;
}

void typeface_close(Typeface *typeface) {
    pthread_mutex_lock(&library_lock);
    for (Font font = 0; typeface && font < FONT_COUNT; font++)
        TTF_CloseFont(typeface->fonts[font]);
    pthread_mutex_unlock(&library_lock);
    free(typeface);
}

/* Its letters are `size` pixels wide, and 1/LETTER_STEPS as high. */
static TTF_Font *stretched_font(Typeface *typeface, Font font, int size) {
    if (typeface->sizes[font] != size)
        TTF_SetFontSizeDPI(typeface->fonts[font], size, FULL_DPI, FULL_DPI / LETTER_STEPS);
    typeface->sizes[font] = size;
    return typeface->fonts[font];
}

/* A box in place of an emoji would only look broken, so there is a plain sign or nothing: 0. */
static uint32_t stand_in_for(uint32_t character) {
    static const uint32_t SIGNS[][2] = {{U'✅', U'✓'}, {U'✔', U'✓'}, {U'❌', U'×'}, {U'⭐', U'★'}};
    for (int i = 0; i < COUNT_OF(SIGNS); i++) {
        if (SIGNS[i][0] == character)
            return SIGNS[i][1];
    }
    const bool is_emoji = (character >= 0x1F000 && character < 0x1FB00) ||
                          (character >= 0x2600 && character < 0x27C0);
    return is_emoji || character == 0x200D /* a joiner */ || character == 0xFE0F /* in colour */
               ? 0
               : U'□';
}

static Glyph measure(Typeface *typeface, Font font, uint32_t character) {
    Glyph glyph = {.character = character, .font = font};
    if (!TTF_GlyphIsProvided32(typeface->fonts[font], character))
        glyph.font = font == FONT_CODE ? FONT_REGULAR : FONT_CODE;
    if (!TTF_GlyphIsProvided32(typeface->fonts[glyph.font], character))
        glyph = (Glyph){stand_in_for(character), font, .is_missing = true};
    if (!glyph.character)
        return (Glyph){.character = ' ', .font = font, .is_missing = true};
    int advance = 0;
    TTF_GlyphMetrics32(stretched_font(typeface, glyph.font, MEASURING_SIZE), glyph.character, NULL,
                       NULL, NULL, NULL, &advance);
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

/* Each pixel of the mask is the mean of LETTER_STEPS side by side, from `corner` on. A row is
 * moved right by `lean` for each that it lies above the baseline. */
static void squeeze(const SDL_Surface *wide, SDL_Point corner, double lean, Mask *mask) {
    for (int y = max_int(0, -corner.y); y < min_int(mask->height, wide->h - corner.y); y++) {
        const uint8_t *row =
            (const uint8_t *)wide->pixels + (ptrdiff_t)(corner.y + y) * wide->pitch;
        const int start = corner.x + (int)lround(lean * (mask->top + y));
        for (int x = 0, left = start; x < mask->width; x++, left += LETTER_STEPS) {
            int sum = LETTER_STEPS / 2;
            for (int col = max_int(left, 0); col < min_int(left + LETTER_STEPS, wide->w); col++)
                sum += row[col];
            mask->coverage[y * mask->stride + x] = (uint8_t)(sum / LETTER_STEPS);
        }
    }
}

/* SDL2_ttf puts a letter on a whole pixel, so it is drawn too wide and then squeezed. */
Mask glyph_mask(Typeface *typeface, Font font, uint32_t character, int size, int shift,
                bool is_slanted) {
    assert(size > 0 && shift >= 0 && shift < LETTER_STEPS);
    TTF_Font *face = stretched_font(typeface, font, size);
    int left = 0, right = 0, bottom = 0, top = 0;
    TTF_GlyphMetrics32(face, character, &left, &right, &bottom, &top, NULL);
    const double lean = is_slanted ? SLANT * LETTER_STEPS : 0;
    Mask mask = {.left = (int)floor((left + shift + lean * bottom) / LETTER_STEPS), .top = -top};
    mask.stride = mask.width =
        (int)floor((right + shift + lean * top) / LETTER_STEPS) + 1 - mask.left;
    mask.height = max_int(1, top - bottom);
    mask.coverage = calloc((size_t)mask.width, (size_t)mask.height);
    /* A shaded letter's pixels are its coverage. It is moved in from any edge that it would cross.
     */
    SDL_Surface *wide =
        TTF_RenderGlyph32_Shaded(face, character, (SDL_Color){.a = 255}, (SDL_Color){0});
    const SDL_Point origin = {max_int(0, -left) - shift, max_int(TTF_FontAscent(face), top)};
    if (wide && mask.coverage)
        squeeze(wide, (SDL_Point){origin.x + mask.left * LETTER_STEPS, origin.y + mask.top}, lean,
                &mask);
    SDL_FreeSurface(wide);
    return mask;
}
