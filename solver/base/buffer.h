/* Text of any length. What a user wrote goes in one of these, since a Phrase has an end. */
#pragma once

#include "solver/base/phrase.h"

/* Starts as all zeroes, and ends with buffer_finish or buffer_free. */
typedef struct {
    char *at; /* NUL-ended; NULL until something is added */
    size_t length, capacity;
    bool is_fixed; /* `at` is its owner's array, and does not grow */
    bool ran_out;  /* of room, so the end is missing */
} Buffer;

void buffer_add_bytes(Buffer *buffer, const void *bytes, size_t size);
void buffer_add(Buffer *buffer, const char *text);
void buffer_add_char(Buffer *buffer, int byte);
void buffer_printf(Buffer *buffer, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* Adds `item`, after `separator` unless it is the first. */
void buffer_join(Buffer *buffer, const char *separator, const char *item);
/* Adds a wording with its blanks, as phrase_fill would make it. */
void buffer_fill(Buffer *buffer, Language language, NumberStyle style, const Blank *blanks,
                 size_t count);
/* Adds a user's text as valid UTF-8, with a space for each control character but those in `kept`.
 */
void buffer_add_clean(Buffer *buffer, const char *text, size_t length, const char *kept);

static inline const char *buffer_text(const Buffer *buffer) {
    return buffer->at ? buffer->at : "";
}

/* Hands over the text, which the caller frees. NULL if memory ran out. */
char *buffer_finish(Buffer *buffer);
/* Leaves it as it started. */
void buffer_free(Buffer *buffer);
