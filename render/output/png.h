/* Pixels to a PNG in memory. */
#pragma once

#include "render/output/bytes.h"
#include "render/output/canvas.h"

/* False without memory. */
bool png_encode(Pixels pixels, Bytes *out);
