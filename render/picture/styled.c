#include "render/picture/styled.h"

void buffer_add_unstyled(Buffer *buffer, const char *text) {
    for (; text && *text; text++) {
        if (!is_style_mark(*text))
            buffer_add_char(buffer, *text);
    }
}

Phrase unstyled(const char *text) {
    Phrase plain = {""};
    buffer_add_unstyled(&(Buffer){plain.text, 0, sizeof plain.text, .is_fixed = true}, text);
    return plain;
}

Phrase short_label(const char *text) {
    Buffer plain = {0};
    buffer_add_unstyled(&plain, text);
    const Phrase label = phrase_excerpt(buffer_text(&plain), LONGEST_EXCERPT);
    buffer_free(&plain);
    return label;
}
