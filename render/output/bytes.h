/* A buffer that is filled again and again, and keeps its memory. Its owner frees `at`. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    uint8_t *at;
    size_t size, capacity;
} Bytes;

/* What it held is lost if it grows. False without memory. */
static inline bool bytes_resize(Bytes *bytes, size_t size) {
    if (size > bytes->capacity) {
        free(bytes->at);
        bytes->at = malloc(size);
        bytes->capacity = bytes->at ? size : 0;
    }
    bytes->size = bytes->at ? size : 0;
    return bytes->at != NULL;
}

/* False without memory. */
static inline bool bytes_copy(Bytes *bytes, const void *source, size_t size) {
    if (bytes_resize(bytes, size))
        memcpy(bytes->at, source, size);
    return bytes->at != NULL;
}
