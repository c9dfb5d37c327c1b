#include "render/picture/styled.h"

Phrase unstyled(const char *text) {
    Phrase plain = {""};
    phrase_append(&plain, text);
    char *end = plain.text;
    for (const char *at = plain.text; *at; at++) {
        if (!is_style_mark(*at))
            *end++ = *at;
    }
    *end = '\0';
    return plain;
}
