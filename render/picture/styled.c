#include "render/picture/styled.h"

#include <string.h>

const char *after_mark(const char *mark) {
    const char *end = *mark == STYLE_LINK[0] ? strchr(mark + 1, STYLE_LINK[0]) : NULL;
    return (end ? end : mark) + 1;
}

void buffer_add_unstyled(Buffer *buffer, const char *text) {
    while (text && *text) {
        if (is_style_mark(*text))
            text = after_mark(text);
        else
            buffer_add_char(buffer, *text++);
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
