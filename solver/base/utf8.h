/* Reading and writing UTF-8, a character at a time. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UTF8_INVALID = 0xFFFD, UTF8_MAX_BYTES = 4 };

/* Reads a character of a NUL-ended string and moves past it. A bad byte is UTF8_INVALID. */
uint32_t utf8_next(const char **cursor);
/* Writes a character, with no NUL, and returns its length. */
size_t utf8_put(uint32_t character, char out[UTF8_MAX_BYTES]);
/* The start of the character before byte `index`, or 0. */
size_t utf8_back(const char *text, size_t index);

static inline bool utf8_is_continuation(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}
