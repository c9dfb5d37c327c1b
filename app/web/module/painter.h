/* Paints a Picture on the browser's canvas, as render/output/canvas.c does on pixels. */
#pragma once

#include "render/picture/changes.h"

/* Paints what differs from the picture that `changes` last saw. False without memory. */
bool paint_picture(const Picture *picture, Changes *changes, bool is_download);
