/* The browser measures, since a character that the page's fonts lack comes from one of its own. */
#include "render/picture/typeface.h"

#include "app/web/module/browser.h"

/* The desktop measures in whole pixels at this size, so lines break at the same words. */
enum { MEASURING_SIZE = 1024, REMEMBERED = 4096 };

struct Typeface {
    struct {
        uint32_t character;
        double advance;
    } known[FONT_COUNT][REMEMBERED];
};

Typeface *typeface_open(void) {
    return calloc(1, sizeof(Typeface));
}

void typeface_close(Typeface *typeface) {
    free(typeface);
}

static double advance_of(Typeface *typeface, Font font, uint32_t character) {
    const uint32_t slot = character % REMEMBERED;
    if (typeface->known[font][slot].character != character) {
        typeface->known[font][slot].character = character;
        typeface->known[font][slot].advance =
            round(browser_measure(font, character, MEASURING_SIZE)) / MEASURING_SIZE;
    }
    return typeface->known[font][slot].advance;
}

Glyph typeface_glyph(Typeface *typeface, Font font, uint32_t character, bool even_digits) {
    const bool is_evened = even_digits && character >= '0' && character <= '9';
    const double own = advance_of(typeface, font, character);
    const double room = is_evened ? advance_of(typeface, font, '0') : own;
    return (Glyph){character, font, .indent = (room - own) / 2, .advance = room};
}
