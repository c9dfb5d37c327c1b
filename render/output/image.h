/* A teacher's pictures: from a file, and onto pixels. */
#pragma once

#include "render/picture/image.h"
#include "solver/base/error.h"

enum { MAX_IMAGE_MEGAPIXELS = 64, MAX_IMAGE_MEGABYTES = 50, MAX_IMAGE_SIDE = 30000 };

/* Of a PNG or a JPEG. One that is much larger than a slide is shrunk. `out` comes zeroed, and the
 * caller frees what it holds, even after an error. */
bool image_read(const char *path, Image *out, Error *error);

/* Its pixels at another size, whose alpha means nothing. The caller frees them; NULL without
 * memory. */
uint32_t *image_stretched(const Image *image, int width, int height);
