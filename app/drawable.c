#include "app/input.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "solver/base/utf8.h"

/* Hebrew to Myanmar, Khmer and Mongolian, and most emoji. The fonts have none of these, and the
 * page's browser, which has, shapes them by the joiners and selectors that follow them. */
static bool is_shaped_by_browser(uint32_t character) {
    return (character >= 0x590 && character < 0x1100) ||
           (character >= 0x1780 && character < 0x18B0) || character >= 0x1F000;
}

char *drawable_text(const char *text) {
    char *seen = calloc(strlen(text) + 1, UTF8_MAX_BYTES);
    if (!seen)
        return NULL;
    uint32_t last_visible = 0;
    for (char *end = seen; *text;) {
        const uint32_t character = utf8_next(&text);
        const bool is_visible = !utf8proc_get_property((utf8proc_int32_t)character)->ignorable;
        last_visible = is_visible ? character : last_visible;
        if (is_visible || is_shaped_by_browser(last_visible))
            end += utf8_put(character, end);
    }
    char *composed = (char *)utf8proc_NFC((const utf8proc_uint8_t *)seen);
    free(seen);
    return composed;
}
