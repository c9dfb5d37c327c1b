/* A teacher's own picture: upright, opaque, and with nothing of its file but what is seen. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    int number; /* among its lesson's, from 0 */
    int width, height;
    uint32_t checksum;

    /* The page has none of these, as its browser holds the picture. */
    uint32_t *pixels; /* each is 0xFFRRGGBB */
    uint8_t *bytes;   /* the same, as a PNG or a JPEG */
    size_t size;
    bool is_jpeg;
    char *path; /* that it was read from */
} Image;
