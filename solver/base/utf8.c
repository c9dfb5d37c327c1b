#include "solver/base/utf8.h"

uint32_t utf8_next(const char **cursor) {
    static const uint32_t SMALLEST[] = {0, 0, 0x80, 0x800, 0x10000};
    const char *text = (*cursor)++;
    const unsigned char lead = (unsigned char)text[0];
    if (lead < 0x80)
        return lead;
    if (lead < 0xC0 || lead > 0xF4)
        return UTF8_INVALID;

    const int length = 2 + (lead >= 0xE0) + (lead >= 0xF0);
    uint32_t character = lead & (0x7FU >> length);
    for (int i = 1; i < length; i++) {
        if (!utf8_is_continuation(text[i]))
            return UTF8_INVALID;
        character = character << 6 | ((unsigned char)text[i] & 0x3FU);
    }
    const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < SMALLEST[length] || character > 0x10FFFF || surrogate)
        return UTF8_INVALID;
    *cursor = text + length;
    return character;
}

size_t utf8_put(uint32_t character, char out[UTF8_MAX_BYTES]) {
    static const uint32_t LEADS[] = {0, 0, 0xC0, 0xE0, 0xF0};
    const size_t length = 1U + (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    for (size_t i = length - 1; i > 0; i--, character >>= 6)
        out[i] = (char)(0x80 | (character & 0x3F));
    out[0] = (char)(LEADS[length] | character);
    return length;
}

size_t utf8_back(const char *text, size_t index) {
    while (index > 0) {
        if (!utf8_is_continuation(text[--index]))
            break;
    }
    return index;
}
