/* stb_image_write lays out the file; libdeflate compresses it and sums it, many times faster. */
#include "render/output/png.h"

#include <libdeflate.h>
#include <pthread.h>
#include <string.h>

enum { COMPRESSION_LEVEL = 1 };

static unsigned char *compress_rows(const unsigned char *rows, int size, int *compressed_size) {
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(COMPRESSION_LEVEL);
    if (!compressor)
        return NULL;
    const size_t room = libdeflate_zlib_compress_bound(compressor, (size_t)size);
    unsigned char *compressed = malloc(room);
    if (compressed)
        *compressed_size =
            (int)libdeflate_zlib_compress(compressor, rows, (size_t)size, compressed, room);
    libdeflate_free_compressor(compressor);
    return compressed;
}

#define STBIW_ZLIB_COMPRESS(rows, size, out, quality) compress_rows(rows, size, out)
#define STBIW_CRC32(bytes, size) libdeflate_crc32(0, bytes, (size_t)(size))
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

/* Flat colours compress best, and soonest, as they are. */
static void turn_filters_off(void) {
    stbi_write_force_png_filter = 0;
}

/* Each store is a byte too long, which the next one covers. */
static void pack_rgb(const uint32_t *pixels, size_t count, uint8_t *out) {
    for (size_t i = 0; i < count; i++) {
        const uint32_t pixel = pixels[i] << 8;
        const uint8_t rgb[4] = {(uint8_t)(pixel >> 24), (uint8_t)(pixel >> 16),
                                (uint8_t)(pixel >> 8), (uint8_t)pixel};
        memcpy(out + 3 * i, rgb, sizeof rgb);
    }
}

static void pack_straight_rgba(const uint32_t *pixels, size_t count, uint8_t *out) {
    for (size_t i = 0; i < count; i++, out += 4) {
        const int alpha = (int)(pixels[i] >> 24);
        for (int channel = 0; channel < 3; channel++) {
            const int value = (int)(pixels[i] >> (16 - 8 * channel) & 0xFF);
            const bool is_plain = alpha == 0 || alpha == UINT8_MAX;
            out[channel] =
                (uint8_t)(is_plain ? value : min_int(UINT8_MAX, value * UINT8_MAX / alpha));
        }
        out[3] = (uint8_t)alpha;
    }
}

/* stb calls this once, when it has done with the packed pixels that `out` holds. */
static void keep_file(void *out, void *file, int size) {
    if (bytes_resize(out, (size_t)size))
        memcpy(((Bytes *)out)->at, file, (size_t)size);
}

bool png_encode(Pixels pixels, Bytes *out) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, turn_filters_off);

    const size_t count = (size_t)pixels.width * (size_t)pixels.height;
    const int channels = pixels.has_alpha ? 4 : 3;
    if (!pixels.at || !bytes_resize(out, count * (size_t)channels + 1))
        return false;
    (pixels.has_alpha ? pack_straight_rgba : pack_rgb)(pixels.at, count, out->at);
    return stbi_write_png_to_func(keep_file, out, pixels.width, pixels.height, channels, out->at,
                                  0) &&
           out->at;
}
