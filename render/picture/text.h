/* Measuring, fitting and wrapping text. */
#pragma once

#include "render/picture/picture.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    Font font;
    double size;
    Color color;
    Align align;
    bool even_digits; /* all of one width, so that a counter does not jitter */
} Pen;

static inline Pen pen(Font font, double size, Color color) {
    return (Pen){.font = font, .size = size, .color = color};
}

static inline Pen centred(Pen style) {
    style.align = ALIGN_CENTRE;
    return style;
}

static inline Pen flush_right(Pen style) {
    style.align = ALIGN_RIGHT;
    return style;
}

static inline Pen counting(Pen style) {
    style.even_digits = true;
    return style;
}

double text_width(const Picture *picture, const char *text, Pen style);

/* One line, with its middle at the anchor's height. For labels on what can be panned: one that
 * the clip would cut is left out. */
void draw_label(Picture *picture, Point anchor, const char *text, Pen style);
/* One line in the middle of the rect's height, made smaller if it must be. */
void draw_text(Picture *picture, Rect rect, const char *text, Pen style);

/* The height that a text takes in lines of this width. */
double paragraph_height(const Picture *picture, double width, const char *text, Pen style);
/* From the top of the rect, made smaller if it must be. Returns the height used. */
double draw_paragraph(Picture *picture, Rect rect, const char *text, Pen style);
