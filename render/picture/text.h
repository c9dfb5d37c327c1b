/* Measuring, fitting and wrapping text, which may be styled: see styled.h. */
#pragma once

#include "render/picture/look.h"
#include "render/picture/notes.h"
#include "render/picture/styled.h"

#define LINE_HEIGHT 1.34 /* of a paragraph, for a size of 1 */
#define LIST_INDENT 1.2  /* of each level */
#define SHRINK 0.96      /* each time that a text is made smaller to fit */

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    Font font;
    double size;
    Color color;
    Align align;
    bool even_digits; /* all of one width, so that a counter does not jitter */
    double smallest;  /* the size under which it is cut and not shrunk; 0 is about half of `size` */
    double hang;      /* how much further in a line goes on, once it has wrapped */
    /* For STYLE_KEY, STYLE_BOARD and the other styles. One that is clear stands for `color`. */
    Color key_ink, board_ink, strong_ink;
    NoteKind role;   /* what its words are noted as */
    bool is_unnoted; /* the words are only an ornament, or are noted in another way */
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

static inline Pen as_heading(Pen style) {
    style.role = NOTE_HEADING;
    return style;
}

static inline Pen unnoted(Pen style) {
    style.is_unnoted = true;
    return style;
}

/* Styled words take the theme's inks. */
static inline Pen themed(Pen style, const Theme *theme) {
    style.key_ink = theme->key;
    style.board_ink = theme->accent;
    style.strong_ink = theme->text;
    return style;
}

double text_width(const Picture *picture, const char *text, Pen style);

/* One line, with its middle at the anchor's height. For labels on what can be panned: one that
 * the clip would cut is left out, and none is noted. */
void draw_label(Picture *picture, Point anchor, const char *text, Pen style);
/* One line in the middle of the rect's height, made smaller if it must be. */
void draw_text(Picture *picture, Rect rect, const char *text, Pen style);

/* The height that a text takes in lines of this width. */
double paragraph_height(const Picture *picture, double width, const char *text, Pen style);
/* From the top of the rect, made smaller if it must be. Returns the height used. */
double draw_paragraph(Picture *picture, Rect rect, const char *text, Pen style);
