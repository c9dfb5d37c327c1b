#include "render/picture/text.h"

#include <ctype.h>
#include <string.h>

#include "render/picture/typeface.h"
#include "solver/base/utf8.h"

static const double SMALLEST = 0.55; /* of its size, before a text is cut instead */
static const double SLACK = 0.01;    /* so that a text fits a rect made from its own width */
/* These are in sizes of the text. */
static const double BLANK_LINE = 0.55, ITEM_GAP = 0.2;

/* A place in a styled text, with the marks that are in force there. */
typedef struct {
    const char *at;
    char mark; /* of the pen */
    bool is_slanted, is_struck;
    const char *link; /* its address, up to a STYLE_LINK; or NULL */
} Cursor;

static Cursor cursor_at(const char *text) {
    return (Cursor){text, .mark = STYLE_PLAIN[0]};
}

/* Moves past a mark, or past one byte. */
static void step(Cursor *cursor) {
    const char mark = *cursor->at;
    if (!is_style_mark(mark)) {
        cursor->at++;
        return;
    }
    if (mark <= STYLE_BOLD_CODE[0])
        cursor->mark = mark;
    if (mark == STYLE_LINK[0])
        cursor->link = cursor->at[1] == mark ? NULL : cursor->at + 1;
    cursor->is_slanted ^= mark == STYLE_SLANT[0];
    cursor->is_struck ^= mark == STYLE_STRIKE[0];
    cursor->at = after_mark(cursor->at);
}

static Color ink_or(Color ink, Color otherwise) {
    return ink.a > 0 ? ink : otherwise;
}

static bool is_code(char mark) {
    return mark != STYLE_PLAIN[0] && mark != STYLE_BOLD[0];
}

static Font marked_font(Pen style, char mark) {
    return is_code(mark) ? FONT_CODE : mark == STYLE_BOLD[0] ? FONT_BOLD : style.font;
}

static Color marked_ink(Pen style, char mark) {
    if (mark == STYLE_KEY[0] || mark == STYLE_BOARD[0])
        return ink_or(mark == STYLE_KEY[0] ? style.key_ink : style.board_ink, style.color);
    return mark == STYLE_PLAIN[0] ? style.color : ink_or(style.strong_ink, style.color);
}

/* Moves past a character or a mark, and returns its width. */
static double advance(const Picture *picture, Cursor *cursor, Pen style) {
    if (is_style_mark(*cursor->at)) {
        step(cursor);
        return 0;
    }
    const Font font = marked_font(style, cursor->mark);
    const uint32_t character = utf8_next(&cursor->at);
    return typeface_glyph(picture->typeface, font, character, style.even_digits).advance *
           style.size;
}

static double advance_to(const Picture *picture, Cursor *cursor, const char *end, Pen style) {
    double width = 0;
    while (cursor->at < end)
        width += advance(picture, cursor, style);
    return width;
}

static double span_width(const Picture *picture, Cursor start, const char *end, Pen style) {
    return advance_to(picture, &start, end, style);
}

double text_width(const Picture *picture, const char *text, Pen style) {
    return span_width(picture, cursor_at(text), text + strlen(text), style);
}

static Rect place_line(Rect within, double width, Pen style) {
    const double spare = within.w - width;
    const double indent = style.align == ALIGN_LEFT    ? 0
                          : style.align == ALIGN_RIGHT ? spare
                                                       : spare / 2;
    return (Rect){within.x + indent, rect_centre(within).y - style.size / 2, width, style.size};
}

static void add_letters(Picture *picture, const char *text, size_t length) {
    for (size_t i = 0; i <= length; i++)
        picture->ran_out |= !list_push(&picture->letters, i < length ? text[i] : '\0');
}

/* `height` is that of the rule's middle, from the top of a text of size 1. */
static void add_rule(Picture *picture, const Shape *text, double height) {
    const Rect rect = text->rect;
    const double stroke = rect.h / 16;
    draw_box(picture, (Rect){rect.x, rect.y + height * rect.h - stroke / 2, rect.w, stroke}, 0,
             text->color);
}

static void add_run(Picture *picture, Rect rect, Cursor start, const char *end, Pen style) {
    const Color ink = marked_ink(style, start.mark);
    const Shape shape = {SHAPE_TEXT,
                         start.link ? ink_or(style.board_ink, ink) : ink,
                         rect,
                         .font = marked_font(style, start.mark),
                         .even_digits = style.even_digits,
                         .is_slanted = start.is_slanted,
                         .is_link = start.link,
                         .text = picture->letters.count};
    add_letters(picture, start.at, (size_t)(end - start.at));
    if (start.link)
        add_letters(picture, start.link, strcspn(start.link, STYLE_LINK));
    if (picture->ran_out)
        return;
    picture_add(picture, shape);
    if (start.is_struck)
        add_rule(picture, &shape, 0.52);
    if (start.link) {
        const char *words = &picture->letters.items[shape.text];
        add_rule(picture, &shape, 1.04);
        note_link(picture, rect, words, words + strlen(words) + 1);
    }
}

/* A shape for each run of one style, from the left of the rect. */
static void add_line(Picture *picture, Rect line, Cursor cursor, const char *end, Pen style) {
    while (cursor.at < end) {
        const Cursor start = cursor;
        line.w = 0;
        while (cursor.at < end && !is_style_mark(*cursor.at))
            line.w += advance(picture, &cursor, style);
        if (cursor.at > start.at)
            add_run(picture, line, start, cursor.at, style);
        else
            advance(picture, &cursor, style);
        line.x += line.w;
    }
}

void draw_label(Picture *picture, Point anchor, const char *text, Pen style) {
    const Rect line =
        place_line(rect_around(anchor, 0, 0), text_width(picture, text, style), style);
    if (rect_encloses(picture->clip, line))
        add_line(picture, line, cursor_at(text), text + strlen(text), style);
}

/* The end of as much of one line as fits. */
static const char *fitting_end(const Picture *picture, Cursor cursor, double width, Pen style) {
    const char *end = cursor.at;
    for (; *cursor.at && *cursor.at != '\n'; end = cursor.at) {
        width -= advance(picture, &cursor, style);
        if (width < -SLACK)
            break;
    }
    return end;
}

static void add_cut_line(Picture *picture, Rect rect, Cursor start, Pen style) {
    static const char DOTS[] = "…";
    const double dots = text_width(picture, DOTS, style);
    const char *end = fitting_end(picture, start, rect.w - dots, style);
    Rect line = place_line(rect, span_width(picture, start, end, style) + dots, style);
    add_line(picture, line, start, end, style);
    add_line(picture, cut_right(&line, dots, 0), cursor_at(DOTS), DOTS + strlen(DOTS), style);
    picture->cut_texts++;
}

static double smallest_size(Pen style) {
    return style.smallest > 0 ? fmin(style.smallest, style.size) : style.size * SMALLEST;
}

void draw_text(Picture *picture, Rect rect, const char *text, Pen style) {
    const double natural = text_width(picture, text, style);
    if (natural <= 0)
        return;
    if (picture->notes && !style.is_unnoted)
        note_text(picture, style.role, rect, text);
    const double fitting = style.size * fmin(1, (rect.w + SLACK) / natural);
    const double width = natural * fitting / style.size;
    style.size = fmax(fitting, smallest_size(style));
    if (fitting < style.size)
        add_cut_line(picture, rect, cursor_at(text), style);
    else
        add_line(picture, place_line(rect, width, style), cursor_at(text), text + strlen(text),
                 style);
}

/* Whether the space is one of those in `piece`. */
static bool lies_in(const char *line, const char *space, const char *piece) {
    for (const char *own = piece; (own = strchr(own, ' ')); own++) {
        if (space - line >= own - piece &&
            strncmp(space - (own - piece), piece, strlen(piece)) == 0)
            return true;
    }
    return false;
}

/* Whether a space lies inside a sum, or inside (1, 2), 90° (1, 2), [0, 2, 1] or 0 2 1. */
static bool binds(const char *line, const char *space) {
    static const char *const PIECES[] = {" = ", " + ", " − ", " × ", " ≤ ", "° (", " o'clock"};
    for (int i = 0; i < COUNT_OF(PIECES); i++) {
        if (lies_in(line, space, PIECES[i]))
            return true;
    }
    const char *opener = space - 1;
    while (opener > line && !strchr("([)]", *opener))
        opener--;
    return (space[-1] == ',' && strchr("([", *opener)) ||
           (isdigit((unsigned char)space[-1]) && isdigit((unsigned char)space[1]));
}

/* Lines break at spaces, in Korean too: outside code and pairs, unless that wastes half the line.
 * A run with no space breaks where it must. */
static const char *line_end(const Picture *picture, Cursor cursor, double width, Pen style) {
    const char *start = cursor.at;
    const char *limit = fitting_end(picture, cursor, width, style);
    if (!*limit || *limit == '\n')
        return limit;
    const char *space = NULL;
    const char *free_space = NULL;
    for (bool is_indent = true; cursor.at <= limit; step(&cursor)) {
        const char *at = cursor.at;
        is_indent &= *at == ' ' || is_style_mark(*at);
        if (*at != ' ' || is_indent)
            continue;
        space = at;
        if (!is_code(cursor.mark) && !binds(start, at))
            free_space = at;
    }
    if (free_space && 2 * (free_space - start) >= space - start)
        return free_space;
    if (!space && limit == start)
        utf8_next(&limit);
    return space ? space : limit;
}

typedef struct {
    const char *bullet; /* of the list item that begins here, up to `start`; or NULL */
    Cursor start;
    const char *end;
    double bullet_indent, indent;
    double gap, height; /* the gap lies above it */
} Line;

/* The lines of a paragraph, one after another. */
typedef struct {
    const Picture *picture;
    double width;
    Pen style;
    Cursor next;
    double hang; /* the indent of the list item that the next line goes on with */
    int count;
} Wrapper;

static void begin_item(Wrapper *wrapper, Line *line) {
    const double size = wrapper->style.size;
    const size_t level = strspn(wrapper->next.at, STYLE_ITEM);
    line->bullet = wrapper->next.at + level;
    line->bullet_indent = fmin((double)(level - 1) * LIST_INDENT * size, wrapper->width / 2);
    line->gap = wrapper->count > 0 ? ITEM_GAP * size : 0;
    const char *text = line->bullet + strcspn(line->bullet, " \n");
    const double width =
        advance_to(wrapper->picture, &wrapper->next, text + (*text == ' '), wrapper->style);
    wrapper->hang = line->bullet_indent + fmax(width, LIST_INDENT * size);
}

static Line take_line(Wrapper *wrapper) {
    const Pen style = wrapper->style;
    Line line = {.height = style.size * (*wrapper->next.at == '\n' ? BLANK_LINE : LINE_HEIGHT)};
    if (*wrapper->next.at == STYLE_ITEM[0])
        begin_item(wrapper, &line);
    line.start = wrapper->next;
    line.indent = wrapper->hang;
    line.end = line_end(wrapper->picture, line.start, wrapper->width - line.indent, style);
    while (wrapper->next.at < line.end)
        step(&wrapper->next);
    wrapper->hang = *line.end == '\n' ? 0 : fmax(wrapper->hang, style.hang);
    wrapper->next.at += *line.end == ' ' || *line.end == '\n';
    wrapper->count++;
    return line;
}

double paragraph_height(const Picture *picture, double width, const char *text, Pen style) {
    Wrapper wrapper = {picture, width, style, .next = cursor_at(text)};
    double height = 0;
    while (*wrapper.next.at) {
        const Line line = take_line(&wrapper);
        height += line.gap + line.height;
    }
    return height;
}

static void draw_wrapped(Picture *picture, Rect row, const Line *line, bool is_cut, Pen style) {
    if (line->bullet) {
        Rect place = rect_around(rect_centre(row), row.w, style.size);
        place.x += line->bullet_indent;
        add_line(picture, place, cursor_at(line->bullet), line->start.at, style);
    }
    cut_left(&row, line->indent, 0);
    if (is_cut)
        add_cut_line(picture, row, line->start, style);
    else
        add_line(picture,
                 place_line(row, span_width(picture, line->start, line->end, style), style),
                 line->start, line->end, style);
}

double draw_paragraph(Picture *picture, Rect rect, const char *text, Pen style) {
    const double smallest = smallest_size(style);
    while (style.size > smallest && paragraph_height(picture, rect.w, text, style) > rect.h + SLACK)
        style.size = fmax(smallest, style.size * SHRINK);
    Wrapper wrapper = {picture, rect.w, style, .next = cursor_at(text)};
    Rect rest = rect;
    for (bool is_cut = false; *wrapper.next.at && !is_cut;) {
        const Line line = take_line(&wrapper);
        cut_top(&rest, line.gap, 0);
        const Rect row = cut_top(&rest, line.height, 0);
        is_cut = *wrapper.next.at && rest.h + SLACK < style.size * LINE_HEIGHT;
        draw_wrapped(picture, row, &line, is_cut, style);
    }
    if (picture->notes && !style.is_unnoted)
        note_text(picture, style.role, (Rect){rect.x, rect.y, rect.w, rect.h - rest.h}, text);
    return rect.h - rest.h;
}
