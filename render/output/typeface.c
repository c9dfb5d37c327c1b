/* Letters from FreeType: their measurements, and their masks. Each Typeface has a library of its
 * own, so threads share nothing. */
#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

#include "render/output/mask.h"

/* An advance is rounded up to a whole pixel at MEASURING_SIZE. */
enum { MEASURING_SIZE = 1024, CACHE_SIZE = 2048, STAND_IN = 0x25A1 /* □ */ };

typedef struct {
    uint32_t character; /* as it was asked for; 0 for an empty slot */
    Glyph glyph;
} Measured;

struct Typeface {
    FT_Library library;
    FT_Face faces[FONT_COUNT];
    Measured cache[FONT_COUNT][CACHE_SIZE];
};

Typeface *typeface_open(void) {
    Typeface *typeface = calloc(1, sizeof *typeface);
    bool whole = typeface && FT_Init_FreeType(&typeface->library) == 0;
    for (Font font = 0; whole && font < FONT_COUNT; font++) {
        const FontFile file = font_file(font);
        whole = FT_New_Memory_Face(typeface->library, file.bytes, (FT_Long)file.size, 0,
                                   &typeface->faces[font]) == 0;
    }
    if (whole)
        return typeface;
    typeface_close(typeface);
    return NULL;
}

void typeface_close(Typeface *typeface) {
    if (typeface && typeface->library)
        FT_Done_FreeType(typeface->library);
    free(typeface);
}

static Glyph measure(Typeface *typeface, Font font, uint32_t character) {
    Glyph glyph = {.character = character, .font = font};
    if (!FT_Get_Char_Index(typeface->faces[font], character))
        glyph.font = font == FONT_CODE ? FONT_REGULAR : FONT_CODE;
    if (!FT_Get_Char_Index(typeface->faces[glyph.font], character))
        glyph = (Glyph){.character = STAND_IN, .font = font, .is_missing = true};
    FT_Face face = typeface->faces[glyph.font];
    if (FT_Load_Char(face, glyph.character, FT_LOAD_NO_SCALE) == 0) {
        const double units = (double)face->glyph->metrics.horiAdvance;
        glyph.advance = ceil(units * MEASURING_SIZE / face->units_per_EM) / MEASURING_SIZE;
    }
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

/* FreeType's outlines count in 64ths of a pixel, with y upward, and its factors in 65,536ths. */
enum { PIXEL = 64, UNITY = 65536 };

static int floor_pixels(FT_Pos position) {
    return (int)floor((double)position / PIXEL);
}

Mask glyph_mask(Typeface *typeface, Font font, uint32_t character, int size, int shift) {
    FT_Face face = typeface->faces[font];
    if (FT_Load_Char(face, character, FT_LOAD_NO_SCALE) != 0)
        return (Mask){0};
    FT_Outline *outline = &face->glyph->outline;
    const FT_Fixed scale = lround((double)size / LETTER_STEPS * PIXEL * UNITY / face->units_per_EM);
    FT_Outline_Transform(outline, &(FT_Matrix){.xx = scale, .yy = scale});
    FT_Outline_Translate(outline, shift * PIXEL / LETTER_STEPS, 0);
    FT_BBox box;
    FT_Outline_Get_CBox(outline, &box);

    Mask mask = {.left = floor_pixels(box.xMin), .top = -floor_pixels(box.yMax) - 1};
    mask.stride = mask.width = floor_pixels(box.xMax) + 1 - mask.left;
    mask.height = -floor_pixels(box.yMin) - mask.top;
    mask.coverage = calloc((size_t)mask.width, (size_t)mask.height);
    const FT_Bitmap bitmap = {(unsigned)mask.height, (unsigned)mask.width,
                              mask.stride,           mask.coverage,
                              .num_grays = 256,      .pixel_mode = FT_PIXEL_MODE_GRAY};
    FT_Outline_Translate(outline, -mask.left * PIXEL, (mask.top + mask.height) * PIXEL);
    if (mask.coverage)
        FT_Outline_Get_Bitmap(typeface->library, outline, &bitmap);
    return mask;
}
