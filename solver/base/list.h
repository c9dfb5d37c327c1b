/* A growing array. It starts as all zeroes, and its owner frees `items`. */
#pragma once

#include <stdbool.h>
#include <stdlib.h>

#define LIST(Type)                                                                                 \
    struct {                                                                                       \
        Type *items; /* NOLINT(bugprone-macro-parentheses): a type takes none */                   \
        int count, capacity;                                                                       \
    }

/* False without memory. */
#define list_push(list, ...)                                                                       \
    (list_make_room(&(list)->items, (list)->count, &(list)->capacity, sizeof *(list)->items) &&    \
     ((list)->items[(list)->count++] = (__VA_ARGS__), true))

static inline bool list_make_room(void *items, int count, int *capacity, size_t item_size) {
    if (count < *capacity)
        return true;
    const int larger = 2 * *capacity + 16;
    void *moved = realloc(*(void **)items, (size_t)larger * item_size);
    if (moved) {
        *(void **)items = moved;
        *capacity = larger;
    }
    return moved != NULL;
}
