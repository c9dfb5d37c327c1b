#include "render/output/canvas.h"

#include "render/output/brush.h"
#include "render/output/bytes.h"
#include "render/output/image.h"
#include "render/output/sprites.h"
#include "solver/base/utf8.h"

enum { LARGEST_KEPT = 700 * 700, LARGEST_UNSLICED = 48 * 48 };

struct Canvas {
    Picture picture;
    Changes changes;
    Bytes pixels;
    SpriteCache *sprites;
    Brush brush; /* for the shape that is being painted */
    bool ran_out;
};

Canvas *canvas_open(void) {
    Canvas *canvas = calloc(1, sizeof *canvas);
    if (!canvas)
        return NULL;
    canvas->picture.typeface = typeface_open();
    canvas->sprites = sprites_open(canvas->picture.typeface);
    if (canvas->picture.typeface && canvas->sprites)
        return canvas;
    canvas_close(canvas);
    return NULL;
}

void canvas_close(Canvas *canvas) {
    if (!canvas)
        return;
    sprites_close(canvas->sprites);
    free(canvas->pixels.at);
    changes_forget(&canvas->changes);
    typeface_close(canvas->picture.typeface);
    picture_free(&canvas->picture);
    free(canvas);
}

Picture *canvas_picture(Canvas *canvas) {
    return &canvas->picture;
}

static void stencil(Canvas *canvas, Brush brush, Mask mask, int x, int y) {
    if (mask.coverage)
        brush_stencil(&brush, &mask, x, y);
    canvas->ran_out |= !mask.coverage;
}

static void paint_sprite(Canvas *canvas, Shape shape, Point anchor) {
    const Rect bounds = shape_bounds(&shape);
    if (bounds.w * bounds.h > LARGEST_KEPT) {
        const Patch reach = canvas->brush.reach;
        const Mask mask = shape_mask(&shape, (Rect){reach.x, reach.y, reach.w, reach.h});
        stencil(canvas, canvas->brush, mask, 0, 0);
        free(mask.coverage);
        return;
    }
    const Point snapped = nearest_half_pixel(anchor);
    shape.rect.x += snapped.x - floor(snapped.x) - anchor.x;
    shape.rect.y += snapped.y - floor(snapped.y) - anchor.y;
    stencil(canvas, canvas->brush, sprites_get(canvas->sprites, sprite_key(&shape)),
            (int)floor(snapped.x), (int)floor(snapped.y));
}

/* Each is a quarter of one small box. */
static void paint_corners(Canvas *canvas, Shape shape, Patch box, int corner) {
    shape.rect = (Rect){0, 0, 2 * corner, 2 * corner};
    const Mask mask = sprites_get(canvas->sprites, sprite_key(&shape));
    for (int i = 0; i < 4; i++) {
        const int right = i % 2;
        const int low = i / 2;
        const Patch quarter = {box.x + right * (box.w - corner), box.y + low * (box.h - corner),
                               corner, corner};
        Brush brush = canvas->brush;
        brush.reach = patch_common(brush.reach, quarter);
        stencil(canvas, brush, mask, quarter.x - right * corner, quarter.y - low * corner);
    }
}

/* A large upright box is four corners with plain fills between. */
static void paint_box(Canvas *canvas, Shape shape) {
    const Patch box = patch_of_box(shape.rect);
    const int half = min_int(box.w, box.h) / 2;
    const int stroke = shape.stroke > 0 ? min_int(half, max_int(1, nearest_int(shape.stroke))) : 0;
    const int corner = min_int(half, max_int(nearest_int(shape.radius), stroke));
    shape.stroke = stroke;
    shape.radius = min_int(half, nearest_int(shape.radius));
    if (corner > 0 && (int64_t)box.w * box.h <= LARGEST_UNSLICED) {
        shape.rect = (Rect){box.x, box.y, box.w, box.h};
        paint_sprite(canvas, shape, (Point){box.x, box.y});
        return;
    }
    if (corner > 0)
        paint_corners(canvas, shape, box, corner);
    const int band = stroke ? stroke : corner;
    const Patch inner = {box.x + corner, box.y + corner, box.w - 2 * corner, box.h - 2 * corner};
    brush_fill(&canvas->brush, (Patch){inner.x, box.y, inner.w, band});
    brush_fill(&canvas->brush, (Patch){inner.x, box.y + box.h - band, inner.w, band});
    brush_fill(&canvas->brush, (Patch){box.x, inner.y, stroke ? stroke : box.w, inner.h});
    brush_fill(&canvas->brush, (Patch){box.x + box.w - stroke, inner.y, stroke, inner.h});
}

static void paint_text(Canvas *canvas, const Shape *shape) {
    const double size = shape->rect.h;
    const int baseline = nearest_int(shape->rect.y + BASELINE * size);
    double x = shape->rect.x;
    for (const char *cursor = &canvas->picture.letters.items[shape->text]; *cursor;) {
        const Glyph glyph = typeface_glyph(canvas->picture.typeface, shape->font,
                                           utf8_next(&cursor), shape->even_digits);
        const int fine_x = nearest_int((x + glyph.indent * size) * LETTER_STEPS);
        const int pixel_x = (int)floor((double)fine_x / LETTER_STEPS);
        const SpriteKey key = {.kind = SHAPE_TEXT,
                               .variant = (int32_t)glyph.font,
                               .x = fine_x - pixel_x * LETTER_STEPS,
                               .w = (int32_t)glyph.character,
                               .h = max_int(1, nearest_int(size * LETTER_STEPS)),
                               .angle = shape->is_slanted};
        if (glyph.character != ' ')
            stencil(canvas, canvas->brush, sprites_get(canvas->sprites, key), pixel_x, baseline);
        x += glyph.advance * size;
    }
}

static void paint_stretched(Canvas *canvas, const Image *image, Patch place) {
    uint32_t *pixels = image_stretched(image, place.w, place.h);
    if (pixels)
        brush_copy(&canvas->brush, pixels, place);
    canvas->ran_out |= !pixels;
    free(pixels);
}

static void paint_shape(Canvas *canvas, Shape shape) {
    if (shape.kind == SHAPE_TEXT)
        paint_text(canvas, &shape);
    else if (shape.kind == SHAPE_IMAGE)
        paint_stretched(canvas, shape.image, patch_of_box(shape.rect));
    else if (shape.kind == SHAPE_BOX && shape.angle == 0)
        paint_box(canvas, shape);
    else if (shape.kind == SHAPE_LINE)
        paint_sprite(canvas, shape, (Point){shape.rect.x, shape.rect.y});
    else
        paint_sprite(canvas, shape, rect_centre(shape.rect));
}

static void paint_changes(Canvas *canvas) {
    const Picture *picture = &canvas->picture;
    const Changes *changes = &canvas->changes;
    Brush *brush = &canvas->brush;
    *brush = (Brush){(uint32_t *)canvas->pixels.at, changes, changes->bounds, picture->background};
    brush_clear(brush);
    for (int i = 0; i < picture->shapes.count; i++) {
        brush->reach = changes->reaches.items[i];
        brush->color = picture->shapes.items[i].color;
        if (changes_next(changes, patch_common(brush->reach, changes->bounds), &(Patch){0}))
            paint_shape(canvas, shape_scaled(picture->shapes.items[i], picture->scale));
    }
}

Pixels canvas_paint(Canvas *canvas) {
    assert(canvas->picture.width > 0 && canvas->picture.height > 0);
    const Picture *picture = &canvas->picture;
    const size_t size = sizeof(uint32_t) * (size_t)picture->width * (size_t)picture->height;
    canvas->ran_out = picture->ran_out || !bytes_resize(&canvas->pixels, size) ||
                      !changes_find(&canvas->changes, picture);
    if (!canvas->ran_out)
        paint_changes(canvas);
    if (canvas->ran_out) {
        changes_forget(&canvas->changes);
        return (Pixels){0};
    }
    return (Pixels){canvas->brush.pixels, picture->width, picture->height,
                    .has_alpha = picture->background.a == 0, .changes = &canvas->changes};
}
