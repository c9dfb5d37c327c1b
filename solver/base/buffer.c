#include "solver/base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "solver/base/utf8.h"

static bool make_room(Buffer *buffer, size_t size) {
    if (size < buffer->capacity - buffer->length && !buffer->ran_out)
        return true;
    const size_t larger = 2 * (buffer->length + size) + 64;
    char *moved = buffer->is_fixed || buffer->ran_out ? NULL : realloc(buffer->at, larger);
    if (moved)
        *buffer = (Buffer){moved, buffer->length, .capacity = larger};
    buffer->ran_out = !moved;
    return moved;
}

void buffer_add_bytes(Buffer *buffer, const void *bytes, size_t size) {
    if (!make_room(buffer, size))
        return;
    memcpy(buffer->at + buffer->length, bytes, size);
    buffer->length += size;
    buffer->at[buffer->length] = '\0';
}

void buffer_add(Buffer *buffer, const char *text) {
    buffer_add_bytes(buffer, text, strlen(text));
}

void buffer_add_char(Buffer *buffer, int byte) {
    buffer_add_bytes(buffer, &(char){(char)byte}, 1);
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    va_list arguments, again;
    va_start(arguments, format);
    va_copy(again, arguments);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, arguments);
    if (make_room(buffer, size))
        buffer->length += (size_t)vsnprintf(buffer->at + buffer->length, size + 1, format, again);
    va_end(again);
    va_end(arguments);
}

void buffer_join(Buffer *buffer, const char *separator, const char *item) {
    if (buffer->length > 0)
        buffer_add(buffer, separator);
    buffer_add(buffer, item);
}

void buffer_add_clean(Buffer *buffer, const char *text, size_t length, const char *kept) {
    for (const char *end = text + length; text < end;) {
        uint32_t character = utf8_next(&text);
        if (character < ' ' ? !character || !strchr(kept, (int)character)
                            : character >= 0x7F && character < 0xA0)
            character = ' ';
        char bytes[UTF8_MAX_BYTES];
        buffer_add_bytes(buffer, bytes,
                         utf8_put(character == UTF8_INVALID ? '?' : character, bytes));
    }
}

char *buffer_finish(Buffer *buffer) {
    buffer_add(buffer, "");
    char *text = buffer->ran_out ? NULL : buffer->at;
    if (!text)
        free(buffer->at);
    *buffer = (Buffer){0};
    return text;
}

void buffer_free(Buffer *buffer) {
    free(buffer->at);
    *buffer = (Buffer){0};
}
