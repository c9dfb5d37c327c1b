#include "render/output/image.h"

#include <errno.h>
#include <libdeflate.h>
#include <libexif/exif-data.h>
#include <stb_image_write.h>

#include "render/errors.h"
#include "render/output/outline.h"
#include "render/output/png.h"
#include "solver/base/buffer.h"
#include "solver/base/path.h"

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_NO_LINEAR
#include <stb_image.h>

/* A little more than a slide's 1920×1080. A PNG that is larger than LARGEST_PNG holds a photo. */
enum { KEPT_PIXELS = 2500000, LARGEST_PNG = 1500000, JPEG_QUALITY = 88, CHANNELS = 4 };

/* The size is that of the result, once it is turned. */
static uint32_t *resample(const Image *image, cairo_matrix_t turn, int width, int height) {
    uint32_t *pixels = calloc((size_t)width * (size_t)height, sizeof *pixels);
    if (!pixels)
        return NULL;
    pthread_mutex_lock(&cairo_lock);
    cairo_surface_t *surface = surface_over(pixels, width, height);
    cairo_t *cairo = cairo_create(surface);
    cairo_translate(cairo, width / 2.0, height / 2.0);
    cairo_transform(cairo, &turn);
    const bool is_on_side = turn.xx == 0;
    paint_image(
        cairo, image,
        rect_around((Point){0, 0}, is_on_side ? height : width, is_on_side ? width : height));
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    pthread_mutex_unlock(&cairo_lock);
    return pixels;
}

uint32_t *image_stretched(const Image *image, int width, int height) {
    return resample(image, (cairo_matrix_t){.xx = 1, .yy = 1}, width, height);
}

/* A phone leaves a photo's pixels as its sensor had them, and notes which way is up. */
static cairo_matrix_t turn_to_upright(const char *path) {
    static const cairo_matrix_t TURNS[] = {
        {.xx = 1, .yy = 1}, {.xx = -1, .yy = 1}, {.xx = -1, .yy = -1}, {.xx = 1, .yy = -1},
        {.yx = 1, .xy = 1}, {.yx = 1, .xy = -1}, {.yx = -1, .xy = -1}, {.yx = -1, .xy = 1}};
    ExifData *notes = exif_data_new_from_file(path);
    const ExifEntry *entry =
        notes ? exif_content_get_entry(notes->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : NULL;
    const int orientation = entry && entry->size >= sizeof(ExifShort)
                                ? exif_get_short(entry->data, exif_data_get_byte_order(notes))
                                : 1;
    exif_data_unref(notes);
    return TURNS[orientation >= 1 && orientation <= COUNT_OF(TURNS) ? orientation - 1 : 0];
}

/* A drawing with a clear background was made for white paper, and would vanish on a dark slide. */
static void lay_on_white(const Image *image) {
    for (uint32_t *pixel = image->pixels; pixel < image->pixels + image->width * image->height;
         pixel++) {
        const uint8_t *rgba = (const uint8_t *)pixel;
        uint32_t laid = UINT8_MAX;
        for (int i = 0; i < 3; i++)
            laid = laid << 8 | (UINT8_MAX - (uint32_t)(UINT8_MAX - rgba[i]) * rgba[3] / UINT8_MAX);
        *pixel = laid;
    }
}

static bool stand_upright(const Image *stored, cairo_matrix_t turn, Image *out) {
    const double scale = fmin(1, sqrt((double)KEPT_PIXELS / stored->width / stored->height));
    const int width = max_int(1, (int)(stored->width * scale));
    const int height = max_int(1, (int)(stored->height * scale));
    out->width = turn.xx != 0 ? width : height;
    out->height = turn.xx != 0 ? height : width;
    out->pixels = resample(stored, turn, out->width, out->height);
    return out->pixels;
}

static void add_bytes(void *buffer, void *bytes, int size) {
    buffer_add_bytes(buffer, bytes, (size_t)size);
}

/* Only the pixels go into the new file, so it cannot tell where a photo was taken. `scratch` has
 * room for them. */
static bool encode(Image *image, uint8_t *scratch) {
    const Changes all = {.whole = {0, 0, image->width, image->height}};
    Bytes png = {0};
    if (!image->is_jpeg &&
        png_encode((Pixels){image->pixels, image->width, image->height, .changes = &all}, &png) &&
        png.size <= LARGEST_PNG) {
        image->bytes = png.at;
        image->size = png.size;
        return true;
    }
    free(png.at);
    for (int i = 0; i < 3 * image->width * image->height; i++)
        scratch[i] = (uint8_t)(image->pixels[i / 3] >> 8 * (2 - i % 3));
    Buffer jpeg = {0};
    stbi_write_jpg_to_func(add_bytes, &jpeg, image->width, image->height, 3, scratch, JPEG_QUALITY);
    image->is_jpeg = true;
    image->size = jpeg.length;
    image->bytes = (uint8_t *)buffer_finish(&jpeg);
    return image->bytes;
}

/* The size is read first, so that a small file cannot ask for gigabytes. */
static bool decode(FILE *file, Image *out, Error *error) {
    enum { JPEG_MARK = 0xFF, MILLION = 1000000 };
    out->is_jpeg = fgetc(file) == JPEG_MARK;
    const long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;
    if (fseek(file, 0, SEEK_SET) != 0 ||
        !stbi_info_from_file(file, &out->width, &out->height, NULL))
        return refuse(error, E_NOT_AN_IMAGE);
    if (size > (long)MAX_IMAGE_MEGABYTES * MILLION ||
        max_int(out->width, out->height) > MAX_IMAGE_SIDE ||
        out->width * out->height > MAX_IMAGE_MEGAPIXELS * MILLION)
        return refuse(error, E_IMAGE_TOO_LARGE, MAX_IMAGE_MEGABYTES, MAX_IMAGE_MEGAPIXELS,
                      MAX_IMAGE_SIDE);
    out->pixels = (uint32_t *)stbi_load_from_file(file, &out->width, &out->height, NULL, CHANNELS);
    return out->pixels || refuse(error, E_DAMAGED_IMAGE);
}

bool image_read(const char *path, Image *out, Error *error) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return refuse(error, E_CANNOT_OPEN_IMAGE, strerror(errno));
    Image stored = {0};
    const bool is_decoded = decode(file, &stored, error);
    fclose(file);
    if (!is_decoded)
        return false;
    lay_on_white(&stored);
    out->is_jpeg = stored.is_jpeg;
    const bool is_made =
        stand_upright(&stored, turn_to_upright(path), out) && encode(out, (uint8_t *)stored.pixels);
    stbi_image_free(stored.pixels);
    out->checksum = libdeflate_crc32(0, out->bytes, out->size);
    return is_made || give_up(error, E_NO_MEMORY);
}
