#include "tests/support/legibility.h"

#include "render/picture/typeface.h"
#include "solver/base/utf8.h"
#include "tests/support/check.h"

static const double SLACK = 0.3;

static const char *text_of(const Picture *picture, const Shape *shape) {
    return &picture->letters.items[shape->text];
}

static bool has_every_glyph(const Picture *picture, const Shape *shape) {
    for (const char *cursor = text_of(picture, shape); *cursor;) {
        if (typeface_glyph(picture->typeface, shape->font, utf8_next(&cursor), false).is_missing)
            return false;
    }
    return true;
}

/* Letters leave a little of their line's height free. */
static Rect ink_of(const Shape *text) {
    return rect_inset(text->rect, SLACK, text->rect.h * 0.1);
}

static const Shape *overlapping_text(const Picture *picture, int index) {
    const Rect own = ink_of(&picture->shapes.items[index]);
    const Rect all = picture_bounds(picture);
    for (int i = index + 1; i < picture->shapes.count; i++) {
        const Shape *later = &picture->shapes.items[i];
        if (later->kind == SHAPE_BOX && later->rect.w >= all.w && later->rect.h >= all.h)
            return NULL; /* a dialog dims it */
        if (later->kind == SHAPE_TEXT && rects_meet(own, ink_of(later)))
            return later;
    }
    return NULL;
}

static const char *cut_text(const Picture *picture) {
    for (int i = 1; i < picture->shapes.count; i++) {
        const Shape *shape = &picture->shapes.items[i];
        if (shape->kind == SHAPE_TEXT && shape[-1].kind == SHAPE_TEXT &&
            strcmp(text_of(picture, shape), "…") == 0)
            return text_of(picture, shape - 1);
    }
    return "a text";
}

Phrase find_illegible_text(const Picture *picture) {
    if (picture->cut_texts > 0 || picture->ran_out)
        return phrase_printf("'%s' lost its end", cut_text(picture));
    Rect clip = picture_bounds(picture);
    for (int i = 0; i < picture->shapes.count; i++) {
        const Shape *shape = &picture->shapes.items[i];
        if (shape->kind == SHAPE_CLIP)
            clip = rect_common(shape->rect, picture_bounds(picture));
        if (shape->kind != SHAPE_TEXT)
            continue;
        const char *text = text_of(picture, shape);
        const Shape *other = overlapping_text(picture, i);
        if (!rect_encloses(clip, ink_of(shape)))
            return phrase_printf("'%s' is clipped", text);
        if (!has_every_glyph(picture, shape) || (shape->font != FONT_CODE && strchr(text, '{')))
            return phrase_printf("'%s' lacks a glyph or has an empty blank", text);
        if (other)
            return phrase_printf("'%s' overlaps '%s'", text, text_of(picture, other));
    }
    return (Phrase){""};
}

/* Whether a text goes on in the next shape, in another style. */
static bool runs_on(const Shape *text, const Shape *next) {
    return next->kind == SHAPE_TEXT && next->rect.y == text->rect.y &&
           fabs(next->rect.x - rect_right(text->rect)) < 1e-6;
}

bool picture_says(const Picture *picture, const char *part) {
    Phrase line = {""};
    for (int i = 0; i < picture->shapes.count; i++) {
        const Shape *shape = &picture->shapes.items[i];
        if (shape->kind != SHAPE_TEXT)
            continue;
        phrase_append(&line, text_of(picture, shape));
        if (strstr(line.text, part))
            return true;
        if (i + 1 == picture->shapes.count || !runs_on(shape, shape + 1))
            line.text[0] = '\0';
    }
    return false;
}

Phrase find_small_word(const Picture *picture, double pixels) {
    for (int i = 0; i < picture->shapes.count; i++) {
        const Shape *shape = &picture->shapes.items[i];
        const double size = shape->rect.h * picture->scale;
        if (shape->kind != SHAPE_TEXT || size >= pixels - 0.01)
            continue;
        const char *text = text_of(picture, shape);
        if (text[strspn(text, "0123456789−×+!? ")])
            return phrase_printf("'%s' is only %.1f px", text, size);
    }
    return (Phrase){""};
}

Rect find_text(const Picture *picture, const char *text) {
    for (int i = picture->shapes.count - 1; i >= 0; i--) {
        const Shape *shape = &picture->shapes.items[i];
        if (shape->kind == SHAPE_TEXT && strcmp(text_of(picture, shape), text) == 0)
            return shape->rect;
    }
    fail_msg("the picture has no text '%s'", text);
    return (Rect){0};
}
