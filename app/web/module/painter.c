#include "app/web/module/painter.h"

#include <string.h>

#include "app/web/module/browser.h"
#include "render/picture/symbols.h"
#include "render/picture/typeface.h"
#include "solver/base/utf8.h"

enum { MAX_PATCHES = 32 };

typedef struct {
    Patch each[MAX_PATCHES];
    int count;
} Patches;

/* An upright box lies on whole pixels, so its edges are sharp and a map's cells show no seams. */
static void paint_box(Shape shape) {
    if (shape.angle == 0) {
        const Patch box = patch_nearest(shape.rect);
        shape.rect = (Rect){box.x, box.y, max_int(1, box.w), max_int(1, box.h)};
        shape.radius = round(shape.radius);
        shape.stroke = shape.stroke > 0 ? fmax(1, round(shape.stroke)) : 0;
    }
    const Rect rect = shape.rect;
    const double stroke = 2 * shape.stroke < fmin(rect.w, rect.h) ? shape.stroke : 0;
    if (shape.angle == 0 && shape.radius == 0 && stroke == 0) {
        browser_fill_rect(rect.x, rect.y, rect.w, rect.h);
        return;
    }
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
}

static void paint_curve(const Shape *shape) {
    const Rect rect = shape->rect;
    const Point centre = rect_centre(rect);
    if (shape->kind == SHAPE_LINE) {
        browser_move_to(rect.x, rect.y);
        browser_line_to(rect_right(rect), rect_bottom(rect));
    } else if (shape->kind == SHAPE_DISC) {
        browser_arc(centre.x, centre.y, fmax(0, rect.w - shape->stroke) / 2, 0, 4 * QUARTER_TURN);
    } else {
        const double start = (shape->angle - 1) * QUARTER_TURN;
        browser_move_to(centre.x, centre.y);
        browser_arc(centre.x, centre.y, rect.w / 2, start, start + shape->sweep * QUARTER_TURN);
    }
    browser_paint_path(shape->stroke == 0, shape->stroke);
}

static void set_color(Color color) {
    browser_set_color(color.r, color.g, color.b, color.a);
}

static void paint_shape(const Picture *picture, Shape shape) {
    shape.rect = rect_scaled(shape.rect, picture->scale);
    shape.stroke *= picture->scale;
    shape.radius *= picture->scale;
    set_color(shape.color);
    if (shape.kind == SHAPE_BOX)
        paint_box(shape);
    else if (shape.kind == SHAPE_TEXT)
        paint_text(picture, &shape);
    else if (shape.kind == SHAPE_SYMBOL)
        paint_symbol(&shape);
    else
        paint_curve(&shape);
}

static bool patches_meet(Patch a, Patch b) {
    return a.w > 0 && a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

static void paint_patch(const Picture *picture, const Changes *changes, Patch patch) {
    browser_clip(patch.x, patch.y, patch.w, patch.h);
    set_color(picture->background);
    browser_fill_rect(patch.x, patch.y, patch.w, patch.h);
    Patch clip = patch;
    bool is_in_force = true;
    for (int i = 0; i < picture->shapes.count; i++) {
        const Shape *shape = &picture->shapes.items[i];
        if (shape->kind == SHAPE_CLIP) {
            const Patch next =
                patch_common(patch, patch_nearest(rect_scaled(shape->rect, picture->scale)));
            is_in_force &= memcmp(&next, &clip, sizeof clip) == 0;
            clip = next;
        }
        if (!patches_meet(changes->reaches.items[i], patch))
            continue;
        if (!is_in_force)
            browser_clip(clip.x, clip.y, clip.w, clip.h);
        is_in_force = true;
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
    browser_begin_frame(picture->width, picture->height, is_download);
    for (int i = 0; i < patches.count; i++)
        paint_patch(picture, changes, patches.each[i]);
    return true;
}
