#include "app/web/module/module.h"

#include <string.h>

#include "app/web/module/browser.h"
#include "render/picture/picture.h"
#include "render/picture/typeface.h"
#include "solver/base/utf8.h"

enum { MAX_PATCHES = 32, LARGEST_SPRITE = 256 };

typedef struct {
    Patch each[MAX_PATCHES];
    int count;
} Patches;

static void paint_box(Shape shape) {
    if (shape.angle == 0) {
        const Patch box = patch_of_box(shape.rect);
        shape.rect = (Rect){box.x, box.y, box.w, box.h};
        shape.radius = round(shape.radius);
        shape.stroke = shape.stroke > 0 ? fmax(1, round(shape.stroke)) : 0;
    }
    const Rect rect = shape.rect;
    const double stroke = 2 * shape.stroke < fmin(rect.w, rect.h) ? shape.stroke : 0;
    browser_round_rect(rect_centre(rect).x, rect_centre(rect).y, rect.w - stroke, rect.h - stroke,
                       fmax(0, shape.radius - stroke / 2), shape.angle * QUARTER_TURN);
    browser_paint_path(stroke == 0, stroke);
}

static void paint_symbol(const Shape *shape) {
    const Outline *outline = &OUTLINES[shape->symbol];
    const Point centre = rect_centre(shape->rect);
    const double unit = shape->rect.w / 100;
    bool is_lifted = true;
    for (const int8_t *at = outline->path; *at != STOP; at += is_lifted ? 1 : 2) {
        if (*at != LIFT)
            (is_lifted ? browser_move_to : browser_line_to)(centre.x + at[0] * unit,
                                                            centre.y + at[1] * unit);
        is_lifted = *at == LIFT;
    }
    browser_paint_path(outline->is_filled, outline->stroke * shape->rect.w);
}

/* Letters go to the browser in runs, so that it joins those of a script that needs it. A digit that
 * has more room than its width is a run of its own. */
static void paint_text(const Picture *picture, const Shape *shape) {
    const double size = shape->rect.h;
    const double baseline = nearest_int(shape->rect.y + BASELINE * size);
    double x = shape->rect.x;
    if (shape->is_slanted)
        browser_set_slant(SLANT, baseline);
    for (const char *cursor = &picture->letters.items[shape->text]; *cursor;) {
        const char *run = cursor;
        const Glyph first =
            typeface_glyph(picture->typeface, shape->font, utf8_next(&cursor), shape->even_digits);
        double width = first.advance;
        for (const char *next = cursor; *next && first.indent == 0; cursor = next) {
            const Glyph glyph = typeface_glyph(picture->typeface, shape->font, utf8_next(&next),
                                               shape->even_digits);
            if (glyph.indent != 0)
                break;
            width += glyph.advance;
        }
        browser_fill_text(run, (size_t)(cursor - run), shape->font, size, x + first.indent * size,
                          baseline, (width - 2 * first.indent) * size + 1);
        x += width * size;
    }
    if (shape->is_slanted)
        browser_set_slant(0, 0);
}

static void paint_image(const Shape *shape) {
    const Patch box = patch_of_box(shape->rect);
    browser_draw_image(shape->image->number, box.x, box.y, box.w, box.h);
}

/* A ring is slow to stroke, and a board has many alike. */
static void paint_disc(const Shape *shape) {
    const Point centre = nearest_half_pixel(rect_centre(shape->rect));
    const double radius = fmax(0, shape->rect.w - shape->stroke) / 2;
    if (shape->stroke > 0 && shape->rect.w <= LARGEST_SPRITE) {
        browser_stamp_ring(centre.x, centre.y, radius, shape->stroke);
        return;
    }
    browser_arc(centre.x, centre.y, radius, 0, 4 * QUARTER_TURN);
    browser_paint_path(shape->stroke == 0, shape->stroke);
}

static void paint_line_or_wedge(const Shape *shape) {
    const Rect rect = shape->rect;
    if (shape->kind == SHAPE_LINE) {
        browser_move_to(rect.x, rect.y);
        browser_line_to(rect_right(rect), rect_bottom(rect));
    } else {
        const Point centre = rect_centre(rect);
        const double start = (shape->angle - 1) * QUARTER_TURN;
        browser_move_to(centre.x, centre.y);
        browser_arc(centre.x, centre.y, rect.w / 2, start, start + shape->sweep * QUARTER_TURN);
    }
    browser_paint_path(shape->stroke == 0, shape->stroke);
}

static uint32_t rgba_of(Color color) {
    return (uint32_t)color.r << 24 | (uint32_t)(color.g << 16 | color.b << 8 | color.a);
}

static void paint_shape(const Picture *picture, Shape shape) {
    shape.rect = rect_scaled(shape.rect, picture->scale);
    shape.stroke *= picture->scale;
    shape.radius *= picture->scale;
    browser_set_color(rgba_of(shape.color));
    if (shape.kind == SHAPE_BOX)
        paint_box(shape);
    else if (shape.kind == SHAPE_TEXT)
        paint_text(picture, &shape);
    else if (shape.kind == SHAPE_IMAGE)
        paint_image(&shape);
    else if (shape.kind == SHAPE_SYMBOL)
        paint_symbol(&shape);
    else if (shape.kind == SHAPE_DISC)
        paint_disc(&shape);
    else
        paint_line_or_wedge(&shape);
}

static bool patches_meet(Patch a, Patch b) {
    return a.w > 0 && a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

static bool is_plain_box(const Shape *shape) {
    return shape->kind == SHAPE_BOX && shape->angle == 0 && shape->radius == 0 &&
           shape->stroke == 0;
}

/* A map has thousands of cells. Those of one colour that follow each other along a row are painted
 * as one box. Returns how many. */
static int paint_run(const Picture *picture, const Shape *first, int most) {
    Patch run = patch_of_box(rect_scaled(first->rect, picture->scale));
    int count = 1;
    for (; count < most && is_plain_box(&first[count]); count++) {
        const Patch next = patch_of_box(rect_scaled(first[count].rect, picture->scale));
        if (next.x != run.x + run.w || next.y != run.y || next.h != run.h ||
            rgba_of(first[count].color) != rgba_of(first->color))
            break;
        run.w += next.w;
    }
    browser_set_color(rgba_of(first->color));
    browser_fill_rect(run.x, run.y, run.w, run.h);
    return count;
}

static void paint_patch(const Picture *picture, const Patch *reaches, int count, Patch patch) {
    browser_clip(patch.x, patch.y, patch.w, patch.h);
    browser_set_color(rgba_of(picture->background));
    browser_fill_rect(patch.x, patch.y, patch.w, patch.h);
    Patch clip = patch;
    bool is_in_force = true;
    for (int i = 0; i < count; i++) {
        const Shape *shape = &picture->shapes.items[i];
        if (shape->kind == SHAPE_CLIP) {
            const Patch next =
                patch_common(patch, patch_nearest(rect_scaled(shape->rect, picture->scale)));
            is_in_force &= memcmp(&next, &clip, sizeof clip) == 0;
            clip = next;
        }
        if (!patches_meet(reaches[i], patch))
            continue;
        if (!is_in_force)
            browser_clip(clip.x, clip.y, clip.w, clip.h);
        is_in_force = true;
        if (is_plain_box(shape))
            i += paint_run(picture, shape, count - i) - 1;
        else
            paint_shape(picture, *shape);
    }
}

/* Each clip costs the browser a pass over its shapes, so strips that touch are painted as one. */
static Patches gather_strips(const Changes *changes) {
    Patches patches = {.count = 0};
    for (Patch strip = {0}; changes_next(changes, changes->bounds, &strip);) {
        Patch patch = strip;
        for (int i = patches.count - 1; i >= 0; i--) {
            const Patch around = {patch.x - 1, patch.y - 1, patch.w + 2, patch.h + 2};
            if (patches_meet(around, patches.each[i])) {
                patch = patch_joining(patch, patches.each[i]);
                patches.each[i] = patches.each[--patches.count];
                i = patches.count;
            }
        }
        if (patches.count == MAX_PATCHES)
            return (Patches){{changes->bounds}, 1};
        patches.each[patches.count++] = patch;
    }
    return patches;
}

bool paint_picture(const Picture *picture, Changes *changes, bool is_download) {
    if (picture->ran_out || !changes_find(changes, picture))
        return false;
    const Patches patches = gather_strips(changes);
    const Patch *reaches = changes->reaches.items;
    int count = picture->shapes.count; /* a map's many cells come late, and seldom change */
    while (count > 0 && !patches_meet(reaches[count - 1], changes->bounds))
        count--;
    browser_begin_frame(picture->width, picture->height, is_download);
    for (int i = 0; i < patches.count; i++)
        paint_patch(picture, reaches, count, patches.each[i]);
    return true;
}
