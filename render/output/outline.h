/* Shapes as Cairo paths: the one drawing of them, for sprites, SVG and PDF alike. */
#pragma once

#include <cairo.h>

#include "render/picture/picture.h"

/* Paints any shape but a text or a clip, with the source that is set. */
void paint_outline(cairo_t *cairo, const Shape *shape);
