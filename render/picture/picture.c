#include "render/picture/picture.h"

#include "render/picture/notes.h"

void picture_begin(Picture *picture, int width, int height, double scale, Color background) {
    picture->width = width;
    picture->height = height;
    picture->scale = scale;
    picture->background = background;
    picture->clip = picture_bounds(picture);
    picture->shapes.count = picture->letters.count = picture->hotspots.count = 0;
    picture->cut_texts = 0;
    picture->ran_out = false;
}

void picture_free(Picture *picture) {
    free(picture->shapes.items);
    free(picture->letters.items);
    free(picture->hotspots.items);
}

Rect picture_bounds(const Picture *picture) {
    return (Rect){0, 0, picture->width / picture->scale, picture->height / picture->scale};
}

Rect shape_bounds(const Shape *shape) {
    const Rect rect = shape->rect;
    if (shape->kind == SHAPE_LINE)
        return rect_around(rect_centre(rect), fabs(rect.w) + shape->stroke,
                           fabs(rect.h) + shape->stroke);
    if (shape->kind == SHAPE_BOX && shape->angle != 0)
        return rect_around(rect_centre(rect), hypot(rect.w, rect.h), hypot(rect.w, rect.h));
    return rect;
}

void picture_add(Picture *picture, Shape shape) {
    const Rect bounds = shape_bounds(&shape);
    const bool shows =
        shape.color.a > 0 && bounds.w > 0 && bounds.h > 0 && rects_meet(bounds, picture->clip);
    if (shows || shape.kind == SHAPE_CLIP)
        picture->ran_out |= !list_push(&picture->shapes, shape);
}

Rect picture_clip(Picture *picture, Rect clip) {
    const Rect earlier = picture->clip;
    picture->clip = clip;
    picture_add(picture, (Shape){.kind = SHAPE_CLIP, .rect = clip});
    return earlier;
}

void draw_box(Picture *picture, Rect rect, double radius, Color color) {
    draw_frame(picture, rect, radius, 0, color);
}

void draw_frame(Picture *picture, Rect rect, double radius, double stroke, Color color) {
    picture_add(picture, (Shape){SHAPE_BOX, color, rect, .stroke = stroke, .radius = radius});
}

void draw_disc(Picture *picture, Point centre, double radius, Color color) {
    draw_ring(picture, centre, radius, 0, color);
}

void draw_ring(Picture *picture, Point centre, double radius, double stroke, Color color) {
    const Rect rect = rect_around(centre, 2 * radius, 2 * radius);
    picture_add(picture, (Shape){SHAPE_DISC, color, rect, .stroke = stroke});
}

void draw_line(Picture *picture, Point from, Point to, double stroke, Color color) {
    const Rect rect = {from.x, from.y, to.x - from.x, to.y - from.y};
    picture_add(picture, (Shape){SHAPE_LINE, color, rect, .stroke = stroke});
}

void draw_arrow(Picture *picture, Point from, Point to, double stroke, Color color) {
    const double length = hypot(to.x - from.x, to.y - from.y);
    if (length <= 0)
        return;
    const double head = fmin(4.5 * stroke / length, 0.6);
    const Point back = {mix(to.x, from.x, head), mix(to.y, from.y, head)};
    draw_line(picture, from, to, stroke, color);
    for (int side = -1; side <= 1; side += 2)
        draw_line(picture, point_turned(back, to, side / 3.0), to, stroke, color);
}

void draw_symbol(Picture *picture, Symbol symbol, Point centre, double size, Color color) {
    const Rect rect = rect_around(centre, size, size);
    picture_add(picture, (Shape){SHAPE_SYMBOL, color, rect, .symbol = symbol});
}

void draw_image(Picture *picture, Rect rect, const Image *image) {
    picture_add(picture, (Shape){SHAPE_IMAGE, {.a = UINT8_MAX}, rect, .image = image});
}

Shape shape_scaled(Shape shape, double factor) {
    shape.rect = rect_scaled(shape.rect, factor);
    shape.stroke *= factor;
    shape.radius *= factor;
    return shape;
}

Lens picture_magnify(Picture *picture, double factor) {
    const Lens lens = {factor, picture->scale, picture->clip, picture->shapes.count,
                       picture->hotspots.count};
    picture->scale *= factor;
    picture->clip = rect_scaled(picture->clip, 1 / factor);
    return lens;
}

void picture_end_lens(Picture *picture, Lens lens) {
    picture->scale = lens.scale;
    picture->clip = lens.clip;
    if (lens.factor == 1)
        return;
    for (int i = lens.first_shape; i < picture->shapes.count; i++)
        picture->shapes.items[i] = shape_scaled(picture->shapes.items[i], lens.factor);
    for (int i = lens.first_hotspot; i < picture->hotspots.count; i++) {
        Hotspot *hotspot = &picture->hotspots.items[i];
        const Rect cell = rect_scaled(lattice_cell(hotspot->lattice, 0, 0), lens.factor);
        hotspot->rect = rect_scaled(hotspot->rect, lens.factor);
        hotspot->lattice = (Lattice){{cell.x, cell.y}, cell.w};
    }
}

Rect picture_embed(Picture *picture, const Picture *source, Rect area) {
    const Rect whole = picture_bounds(source);
    const double scale = fmin(area.w / whole.w, area.h / whole.h);
    const Rect used = rect_around(rect_centre(area), whole.w * scale, whole.h * scale);
    const int first_letter = picture->letters.count;
    for (int i = 0; i < source->letters.count; i++)
        picture->ran_out |= !list_push(&picture->letters, source->letters.items[i]);

    const Rect outer = picture_clip(picture, used);
    draw_box(picture, used, 0, source->background);
    for (int i = 0; i < source->shapes.count; i++) {
        Shape shape = shape_scaled(source->shapes.items[i], scale);
        shape.rect.x += used.x;
        shape.rect.y += used.y;
        shape.text += first_letter;
        if (shape.kind == SHAPE_CLIP)
            picture_clip(picture, rect_common(shape.rect, used));
        else
            picture_add(picture, shape);
    }
    picture_clip(picture, outer);
    return used;
}

static Rect drawn_bounds(const Picture *picture) {
    Rect clip = picture_bounds(picture);
    Rect drawn = {0};
    for (int i = 0; i < picture->shapes.count; i++) {
        const Shape *shape = &picture->shapes.items[i];
        const Rect shown = rect_common(shape_bounds(shape), clip);
        if (shape->kind == SHAPE_CLIP)
            clip = shape->rect;
        else
            drawn = drawn.w > 0 ? rect_joining(drawn, shown) : shown;
    }
    return drawn;
}

void picture_crop(Picture *picture, double margin) {
    const double scale = picture->scale;
    const Rect kept =
        rect_common(rect_inset(drawn_bounds(picture), -margin, -margin), picture_bounds(picture));
    const Point shift = {floor(kept.x * scale) / scale, floor(kept.y * scale) / scale};
    for (int i = 0; i < picture->shapes.count; i++) {
        picture->shapes.items[i].rect.x -= shift.x;
        picture->shapes.items[i].rect.y -= shift.y;
    }
    picture->width = clamp_int((int)ceil((rect_right(kept) - shift.x) * scale), 1, picture->width);
    picture->height =
        clamp_int((int)ceil((rect_bottom(kept) - shift.y) * scale), 1, picture->height);
    picture->hotspots.count = 0;
}

void picture_add_hotspot(Picture *picture, Hotspot hotspot) {
    hotspot.rect = rect_common(hotspot.rect, picture->clip);
    if (picture->notes) {
        hotspot.section = picture->notes->section;
        hotspot.notes_before = picture->notes->all.count;
    }
    picture->ran_out |= !list_push(&picture->hotspots, hotspot);
}

const Hotspot *picture_hotspot_at(const Picture *picture, Point point) {
    for (int i = picture->hotspots.count - 1; i >= 0; i--) {
        if (rect_holds(picture->hotspots.items[i].rect, point))
            return &picture->hotspots.items[i];
    }
    return NULL;
}

Cell hotspot_cell(const Hotspot *hotspot, Point point) {
    const Lattice lattice = hotspot->lattice;
    return (Cell){(int)floor((point.y - lattice.origin.y) / lattice.cell),
                  (int)floor((point.x - lattice.origin.x) / lattice.cell)};
}

static uint8_t mix_channel(uint8_t from, uint8_t to, double part) {
    return (uint8_t)lround(mix(from, to, clamp(part, 0, 1)));
}

Color color_fade(Color color, double opacity) {
    color.a = mix_channel(0, color.a, opacity);
    return color;
}

Color color_mix(Color from, Color to, double part) {
    return (Color){mix_channel(from.r, to.r, part), mix_channel(from.g, to.g, part),
                   mix_channel(from.b, to.b, part), mix_channel(from.a, to.a, part)};
}
