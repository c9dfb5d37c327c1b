/* stb_image_write lays out the file, and hands its rows here to be compressed. zlib can end a band
 * of them on a whole byte, with no reference to the bands before it, so one that did not change
 * is used again as it is. libdeflate works out the checksums, many times faster. */
#include "render/output/png.h"

#include <libdeflate.h>
#include <pthread.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

enum { COMPRESSION_LEVEL = 3, MEMORY_LEVEL = 6, LONGEST_MATCH = 258 };

/* A row of tiles. */
struct Band {
    Bytes compressed;
    uint32_t checksum;
    bool is_current;
};

/* stb passes no context to the compressor. */
static _Thread_local PngEncoder *at_work;

/* Flat colours make long matches, so the search is short but takes nothing less. Indexing all that
 * a match covers is slow, and only pays where rows are mostly empty. */
static bool restart(z_stream *stream) {
    enum { GOOD_MATCH = 4, SHORT_MATCH = 6, TRIES = 8, VERY_WIDE = 4096 };
    const bool is_sparse =
        at_work->has_alpha || at_work->width > min_int(3 * at_work->height, VERY_WIDE);
    const int longest_indexed = is_sparse ? LONGEST_MATCH : SHORT_MATCH;
    return deflateReset(stream) == Z_OK &&
           deflateTune(stream, GOOD_MATCH, longest_indexed, LONGEST_MATCH, TRIES) == Z_OK;
}

static bool compress_band(z_stream *stream, const uint8_t *rows, size_t size, Band *band) {
    /* The bound is that of a stream's end, and a flush may take a few bytes more. */
    const size_t room = deflateBound(stream, size) + 16;
    Bytes *scratch = &at_work->scratch;
    if (!bytes_resize(scratch, room))
        return false;
    stream->next_in = rows;
    stream->avail_in = (uInt)size;
    stream->next_out = scratch->at;
    stream->avail_out = (uInt)room;
    band->checksum = libdeflate_adler32(1, rows, size);
    band->is_current = restart(stream) && deflate(stream, Z_SYNC_FLUSH) == Z_OK &&
                       bytes_copy(&band->compressed, scratch->at, stream->total_out);
    return band->is_current;
}

static unsigned char *join_bands(uint32_t checksum, int *joined_size) {
    static const uint8_t HEADER[] = {0x78, 0x5E};
    const uint8_t ending[] = {0x03,
                              0x00, /* an empty block, marked as the last */
                              (uint8_t)(checksum >> 24),
                              (uint8_t)(checksum >> 16),
                              (uint8_t)(checksum >> 8),
                              (uint8_t)checksum};
    size_t size = sizeof HEADER + sizeof ending;
    for (int i = 0; i < at_work->band_count; i++)
        size += at_work->bands[i].compressed.size;
    uint8_t *joined = malloc(size);
    if (!joined)
        return NULL;
    memcpy(joined, HEADER, sizeof HEADER);
    uint8_t *end = joined + sizeof HEADER;
    for (const Band *band = at_work->bands; band < at_work->bands + at_work->band_count; band++) {
        memcpy(end, band->compressed.at, band->compressed.size);
        end += band->compressed.size;
    }
    memcpy(end, ending, sizeof ending);
    *joined_size = (int)size;
    return joined;
}

static unsigned char *compress_rows(const unsigned char *rows, int size, int *compressed_size) {
    z_stream stream = {0};
    bool is_well = deflateInit2(&stream, COMPRESSION_LEVEL, Z_DEFLATED, -MAX_WBITS, MEMORY_LEVEL,
                                Z_DEFAULT_STRATEGY) == Z_OK;
    const int band_size = size / at_work->height * TILE_SIDE;
    uLong checksum = 1;
    for (int i = 0; is_well && i < at_work->band_count; i++) {
        Band *band = &at_work->bands[i];
        const int length = min_int(band_size, size - i * band_size);
        is_well =
            band->is_current || compress_band(&stream, &rows[i * band_size], (size_t)length, band);
        checksum = adler32_combine(checksum, band->checksum, length);
    }
    deflateEnd(&stream);
    return is_well ? join_bands((uint32_t)checksum, compressed_size) : NULL;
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
                (uint8_t)(is_plain ? value
                                   : min_int(UINT8_MAX, (value * UINT8_MAX + alpha / 2) / alpha));
        }
        out[3] = (uint8_t)alpha;
    }
}

static int count_channels(Pixels pixels) {
    return pixels.has_alpha ? 4 : 3;
}

/* A tile may be painted again and come out the same. Returns whether the strip differs. */
static bool pack_strip(PngEncoder *encoder, Pixels pixels, Patch strip) {
    const size_t channels = (size_t)count_channels(pixels);
    const size_t size = (size_t)strip.w * channels;
    bool differs = false;
    for (int y = strip.y; y < strip.y + strip.h; y++) {
        const size_t start = (size_t)y * (size_t)pixels.width + (size_t)strip.x;
        uint8_t *packed = &encoder->packed[start * channels];
        (pixels.has_alpha ? pack_straight_rgba : pack_rgb)(&pixels.at[start], (size_t)strip.w,
                                                           encoder->scratch.at);
        differs = differs || memcmp(packed, encoder->scratch.at, size) != 0;
        memcpy(packed, encoder->scratch.at, size);
    }
    return differs;
}

/* Returns whether any band is to be compressed. */
static bool pack_changes(PngEncoder *encoder, Pixels pixels) {
    bool differs = false;
    for (Patch strip = {0}; changes_next(pixels.changes, pixels.changes->bounds, &strip);) {
        if (pack_strip(encoder, pixels, strip)) {
            encoder->bands[strip.y / TILE_SIDE].is_current = false;
            differs = true;
        }
    }
    return differs;
}

static bool begin_encoder(PngEncoder *encoder, Pixels pixels) {
    png_encoder_free(encoder);
    *encoder = (PngEncoder){pixels.width, pixels.height, .has_alpha = pixels.has_alpha};
    const Patch whole = pixels.changes->whole;
    encoder->packed = calloc((size_t)whole.w * (size_t)whole.h, (size_t)count_channels(pixels));
    const int rows = (whole.h + TILE_SIDE - 1) / TILE_SIDE;
    encoder->bands = calloc((size_t)rows, sizeof(Band));
    encoder->band_count = encoder->bands ? rows : 0;
    return encoder->packed && encoder->bands;
}

static void keep_file(void *out, void *file, int size) {
    bytes_copy(out, file, (size_t)size);
}

static bool encode(PngEncoder *encoder, Pixels pixels, Bytes *out) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, turn_filters_off);

    const bool is_first = !encoder->packed || encoder->width != pixels.width ||
                          encoder->height != pixels.height ||
                          encoder->has_alpha != pixels.has_alpha;
    if ((is_first && !begin_encoder(encoder, pixels)) ||
        !bytes_resize(&encoder->scratch, sizeof *pixels.at * (size_t)pixels.width))
        return false;
    if (is_first)
        pack_strip(encoder, pixels, pixels.changes->whole);
    else if (!pack_changes(encoder, pixels))
        return true;
    at_work = encoder;
    const bool is_written = stbi_write_png_to_func(keep_file, out, pixels.width, pixels.height,
                                                   count_channels(pixels), encoder->packed, 0);
    at_work = NULL;
    return is_written && out->at;
}

bool png_encode_next(PngEncoder *encoder, Pixels pixels, Bytes *out) {
    if (pixels.at && encode(encoder, pixels, out))
        return true;
    png_encoder_free(encoder);
    return false;
}

void png_encoder_free(PngEncoder *encoder) {
    for (int i = 0; i < encoder->band_count; i++)
        free(encoder->bands[i].compressed.at);
    free(encoder->bands);
    free(encoder->packed);
    free(encoder->scratch.at);
    *encoder = (PngEncoder){0};
}

bool png_encode(Pixels pixels, Bytes *out) {
    PngEncoder encoder = {0};
    const bool is_encoded = png_encode_next(&encoder, pixels, out);
    png_encoder_free(&encoder);
    return is_encoded;
}
