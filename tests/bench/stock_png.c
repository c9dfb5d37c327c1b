/* stb as it comes, with none of the program's settings. */
#include "tests/bench/bench.h"

#ifndef __clang_analyzer__ /* the library is not ours to analyse */
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#define STBI_ONLY_PNG
#include <stb_image.h>
#include <stb_image_write.h>

static void count_bytes(void *total, void *bytes, int size) {
    (void)bytes;
    *(size_t *)total += (size_t)size;
}

size_t stock_png_size(const uint8_t *rgba, int width, int height) {
    size_t total = 0;
    stbi_write_png_to_func(count_bytes, &total, width, height, 4, rgba, 0);
    return total;
}

uint8_t *load_png_as_rgba(const char *path) {
    int unused = 0;
    return stbi_load(path, &unused, &unused, &unused, 4);
}
