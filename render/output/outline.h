/* Shapes as Cairo paths: the one drawing of them, for sprites, SVG and PDF alike. */
#pragma once

#include <cairo.h>
#include <pthread.h>

#include "render/picture/picture.h"

/* Cairo hands its spare objects from thread to thread in a way that ThreadSanitizer cannot follow.
 * Masks and images are seldom painted, so it costs little to paint them in turn. */
extern pthread_mutex_t cairo_lock;

/* Paints any shape but a text, an image or a clip, with the source that is set. */
void paint_outline(cairo_t *cairo, const Shape *shape);
void paint_image(cairo_t *cairo, const Image *image, Rect rect);
/* The pixels are opaque, and stay the caller's. */
cairo_surface_t *surface_over(uint32_t *pixels, int width, int height);
