#include "render/picture/text.h"

#include <ctype.h>
#include <string.h>

#include "render/picture/typeface.h"
#include "solver/base/utf8.h"

static const double LINE_HEIGHT = 1.34;
static const double SMALLEST = 0.55; /* of its size, before a text is cut instead */
static const double SLACK = 0.01;    /* so that a text fits a rect made from its own width */

static double next_advance(const Picture *picture, const char **cursor, Pen style) {
    return typeface_glyph(picture->typeface, style.font, utf8_next(cursor), style.even_digits)
               .advance *
           style.size;
}

static double span_width(const Picture *picture, const char *start, const char *end, Pen style) {
    double width = 0;
    while (start < end)
        width += next_advance(picture, &start, style);
    return width;
}

double text_width(const Picture *picture, const char *text, Pen style) {
    return span_width(picture, text, text + strlen(text), style);
}

static Rect place_line(Rect within, double width, Pen style) {
    const double spare = within.w - width;
    const double indent = style.align == ALIGN_LEFT    ? 0
                          : style.align == ALIGN_RIGHT ? spare
                                                       : spare / 2;
    return (Rect){within.x + indent, rect_centre(within).y - style.size / 2, width, style.size};
}

static void add_line(Picture *picture, Rect line, const char *start, const char *end, Pen style) {
    const Shape shape = {SHAPE_TEXT,
                         style.color,
                         line,
                         .font = style.font,
                         .even_digits = style.even_digits,
                         .text = picture->letters.count};
    bool kept = true;
    for (; kept && start < end; start++)
        kept = list_push(&picture->letters, *start);
    if (kept && list_push(&picture->letters, '\0'))
        picture_add(picture, shape);
    else
        picture->ran_out = true;
}

void draw_label(Picture *picture, Point anchor, const char *text, Pen style) {
    const Rect line =
        place_line(rect_around(anchor, 0, 0), text_width(picture, text, style), style);
    if (rect_encloses(picture->clip, line))
        add_line(picture, line, text, text + strlen(text), style);
}

/* The end of as much of the text as fits. */
static const char *fitting_end(const Picture *picture, const char *text, double width, Pen style) {
    for (const char *cursor = text; *cursor && *cursor != '\n'; text = cursor) {
        width -= next_advance(picture, &cursor, style);
        if (width < -SLACK)
            break;
    }
    return text;
}

void draw_text(Picture *picture, Rect rect, const char *text, Pen style) {
    const double natural = text_width(picture, text, style);
    if (natural <= 0)
        return;
    const double fit = fmin(1, (rect.w + SLACK) / natural);
    style.size *= fmax(fit, SMALLEST);
    Phrase cut;
    if (fit < SMALLEST) {
        const double room = rect.w - text_width(picture, "…", style);
        cut = phrase_printf("%.*s", (int)(fitting_end(picture, text, room, style) - text), text);
        phrase_append(&cut, "…");
        text = cut.text;
        picture->cut_texts++;
    }
    add_line(picture, place_line(rect, text_width(picture, text, style), style), text,
             text + strlen(text), style);
}

/* Whether a space lies inside a pair such as (1, 2), or a row of digits such as 0 2 1 0. */
static bool binds(const char *text, const char *space) {
    const char *opener = space - 1;
    while (opener > text && space - opener < 8 && !strchr("( ", *opener))
        opener--;
    return (space[-1] == ',' && *opener == '(') ||
           (isdigit((unsigned char)space[-1]) && isdigit((unsigned char)space[1]));
}

/* Lines break at spaces, in Korean too. */
static const char *line_end(const Picture *picture, const char *text, double width, Pen style) {
    const char *limit = fitting_end(picture, text, width, style);
    if (!*limit || *limit == '\n')
        return limit;
    for (const char *end = limit; end > text; end--) {
        if (*end == ' ' && !binds(text, end))
            return end;
    }
    if (limit == text)
        utf8_next(&limit);
    return limit;
}

static const char *next_line(const char *end) {
    return end + (*end == ' ' || *end == '\n');
}

double paragraph_height(const Picture *picture, double width, const char *text, Pen style) {
    int lines = 0;
    for (; *text; lines++)
        text = next_line(line_end(picture, text, width, style));
    return lines * style.size * LINE_HEIGHT;
}

double draw_paragraph(Picture *picture, Rect rect, const char *text, Pen style) {
    const double smallest = style.size * SMALLEST;
    while (style.size > smallest && paragraph_height(picture, rect.w, text, style) > rect.h + SLACK)
        style.size *= 0.96;
    const double height = style.size * LINE_HEIGHT;
    Rect rest = rect;
    while (*text) {
        const Rect line = cut_top(&rest, height, 0);
        const char *end = line_end(picture, text, rect.w, style);
        if (*end && rest.h + SLACK < height) {
            const Phrase last = phrase_excerpt(text, PHRASE_CAPACITY);
            draw_text(picture, line, last.text, style);
            break;
        }
        add_line(picture, place_line(line, span_width(picture, text, end, style), style), text, end,
                 style);
        text = next_line(end);
    }
    return rect.h - rest.h;
}
