#include "render/output/outline.h"

#include "render/output/mask.h"
#include "render/picture/picture.h"

static void trace_symbol(cairo_t *cairo, const Shape *shape) {
    const Outline *figure = &OUTLINES[shape->symbol];
    const double unit = shape->rect.w / 100;
    for (const int8_t *at = figure->path; *at != STOP; at++) {
        if (*at == LIFT) {
            cairo_new_sub_path(cairo);
        } else {
            cairo_line_to(cairo, at[0] * unit, at[1] * unit);
            at++;
        }
    }
    if (figure->is_filled)
        cairo_fill_preserve(cairo);
    cairo_set_line_width(cairo, figure->stroke * shape->rect.w);
}

static void trace_box(cairo_t *cairo, const Shape *shape) {
    const double half_width = (shape->rect.w - shape->stroke) / 2;
    const double half_height = (shape->rect.h - shape->stroke) / 2;
    const double radius =
        clamp(shape->radius - shape->stroke / 2, 0, fmin(half_width, half_height));
    cairo_rotate(cairo, shape->angle * QUARTER_TURN);
    if (radius <= 0) {
        cairo_rectangle(cairo, -half_width, -half_height, 2 * half_width, 2 * half_height);
        return;
    }
    for (int corner = 0; corner < 4; corner++) {
        const double x = (corner == 0 || corner == 3 ? 1 : -1) * (half_width - radius);
        const double y = (corner < 2 ? 1 : -1) * (half_height - radius);
        cairo_arc(cairo, x, y, radius, corner * QUARTER_TURN, (corner + 1) * QUARTER_TURN);
    }
    cairo_close_path(cairo);
}

cairo_surface_t *surface_over(uint32_t *pixels, int width, int height) {
    return cairo_image_surface_create_for_data((unsigned char *)pixels, CAIRO_FORMAT_RGB24, width,
                                               height, width * (int)sizeof *pixels);
}

void paint_image(cairo_t *cairo, const Image *image, Rect rect) {
    cairo_surface_t *source = surface_over(image->pixels, image->width, image->height);
    const bool is_raster =
        cairo_surface_get_type(cairo_get_target(cairo)) == CAIRO_SURFACE_TYPE_IMAGE;
    if (image->is_jpeg && !is_raster)
        cairo_surface_set_mime_data(source, CAIRO_MIME_TYPE_JPEG, image->bytes, image->size, NULL,
                                    NULL);
    cairo_save(cairo);
    cairo_translate(cairo, rect.x, rect.y);
    cairo_scale(cairo, rect.w / image->width, rect.h / image->height);
    cairo_set_source_surface(cairo, source, 0, 0);
    if (is_raster) /* or its edge would fade */
        cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
    cairo_new_path(cairo);
    cairo_rectangle(cairo, 0, 0, image->width, image->height);
    cairo_fill(cairo);
    cairo_restore(cairo);
    cairo_surface_destroy(source);
}

void paint_outline(cairo_t *cairo, const Shape *shape) {
    const Rect rect = shape->rect;
    cairo_save(cairo);
    cairo_translate(cairo, rect_centre(rect).x, rect_centre(rect).y);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cairo, shape->stroke);
    cairo_new_path(cairo);
    if (shape->kind == SHAPE_BOX) {
        trace_box(cairo, shape);
    } else if (shape->kind == SHAPE_DISC) {
        cairo_arc(cairo, 0, 0, fmax(0, rect.w - shape->stroke) / 2, 0, 4 * QUARTER_TURN);
    } else if (shape->kind == SHAPE_LINE) {
        cairo_move_to(cairo, -rect.w / 2, -rect.h / 2);
        cairo_line_to(cairo, rect.w / 2, rect.h / 2);
    } else if (shape->kind == SHAPE_WEDGE) {
        const double start = (shape->angle - 1) * QUARTER_TURN;
        cairo_move_to(cairo, 0, 0);
        cairo_arc(cairo, 0, 0, rect.w / 2, start, start + shape->sweep * QUARTER_TURN);
    } else {
        trace_symbol(cairo, shape);
    }
    if (shape->stroke > 0 || shape->kind == SHAPE_SYMBOL)
        cairo_stroke(cairo);
    else
        cairo_fill(cairo);
    cairo_restore(cairo);
}

pthread_mutex_t cairo_lock = PTHREAD_MUTEX_INITIALIZER;

Mask shape_mask(const Shape *shape, Rect window) {
    const Rect bounds = rect_common(rect_inset(shape_bounds(shape), -1, -1), window);
    Mask mask = {.left = (int)floor(bounds.x), .top = (int)floor(bounds.y)};
    mask.width = max_int(1, (int)ceil(rect_right(bounds)) - mask.left);
    mask.height = max_int(1, (int)ceil(rect_bottom(bounds)) - mask.top);
    mask.stride = cairo_format_stride_for_width(CAIRO_FORMAT_A8, mask.width);
    mask.coverage = calloc((size_t)mask.stride, (size_t)mask.height);
    if (!mask.coverage)
        return mask;
    pthread_mutex_lock(&cairo_lock);
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        mask.coverage, CAIRO_FORMAT_A8, mask.width, mask.height, mask.stride);
    cairo_t *cairo = cairo_create(surface);
    cairo_translate(cairo, -mask.left, -mask.top);
    paint_outline(cairo, shape);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    pthread_mutex_unlock(&cairo_lock);
    return mask;
}
