/* Pixels as a video has them: BT.709 in the limited range, as a plane of brightness and two of
 * colour, with one colour for each square of four pixels. */
#pragma once

#include "render/output/bytes.h"
#include "render/output/canvas.h"

/* `planes` holds those of the canvas's last pixels, and only what changed is written. False without
 * memory. */
bool yuv_convert(Pixels pixels, Bytes *planes);
