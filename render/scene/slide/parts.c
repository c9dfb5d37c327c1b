#include "render/scene/slide/parts.h"

#include <string.h>

/* In sizes of the text. */
static const double PADDING = 0.6, CORNER = 0.3;

static Pen body_pen(const Setter *setter, Font font, double size) {
    return themed(pen(font, size, setter->style.theme->text), setter->style.theme);
}

static double set_words(const Setter *setter, Rect area, const char *text, Pen style) {
    return setter->draws ? draw_paragraph(setter->picture, area, text, style)
                         : paragraph_height(setter->picture, area.w, text, style);
}

double set_text(const Setter *setter, const Part *first, int count, Rect area) {
    (void)count;
    Pen style = body_pen(setter, FONT_REGULAR, setter->style.size);
    style.color = first->is_quoted ? setter->style.theme->muted : style.color;
    return set_words(setter, area, first->text, style);
}

/* A copy of the text up to the next `end`, which it moves past. The buffer is used again. */
static const char *take_piece(const char **text, const char *end, Buffer *piece) {
    const size_t length = strcspn(*text, end);
    piece->length = 0;
    buffer_add_bytes(piece, *text, length);
    *text += length + ((*text)[length] != '\0');
    return buffer_text(piece);
}

/* `wanted` is the width that something takes for a size of 1. One long line does not make all the
 * others tiny. */
static double fitting_size(const Setter *setter, double most, double wanted, double width) {
    return fmin(most, fmax(fmax(setter->style.least, setter->style.size / 2), width / wanted));
}

static double widest_line(const Picture *picture, const char *text, Pen style) {
    Buffer line = {0};
    double widest = 0;
    while (*text)
        widest = fmax(widest, text_width(picture, take_piece(&text, "\n", &line), style));
    buffer_free(&line);
    return widest;
}

static int indent_of(const char *line) {
    int indent = 0;
    for (; *line == ' ' || is_style_mark(*line); line++)
        indent += *line == ' ';
    return indent;
}

/* A line that is too long even for the least size goes on further in than it began. */
static double set_code_lines(const Setter *setter, const char *text, Rect area, Pen style) {
    const double column = text_width(setter->picture, " ", style);
    Buffer piece = {0};
    double height = 0;
    while (*text) {
        const char *line = take_piece(&text, "\n", &piece);
        style.hang = fmin((indent_of(line) + 4) * column, area.w / 2);
        height += set_words(setter, (Rect){area.x, area.y + height, area.w, area.h},
                            line[0] ? line : " ", style);
    }
    buffer_free(&piece);
    return height;
}

double set_code(const Setter *setter, const Part *first, int count, Rect area) {
    (void)count;
    const Theme *theme = setter->style.theme;
    Pen style = unnoted(body_pen(setter, FONT_CODE, 1));
    style.color = theme->muted;
    style.size =
        fitting_size(setter, 0.9 * setter->style.size,
                     widest_line(setter->picture, first->text, style) + 2 * PADDING, area.w);
    const double padding = PADDING * style.size;
    const Rect inside = {area.x + padding, area.y + padding, area.w - 2 * padding, area.h};
    Setter measurer = *setter;
    measurer.draws = false;
    area.h = set_code_lines(&measurer, first->text, inside, style) + 2 * padding;
    if (setter->draws) {
        draw_box(setter->picture, area, CORNER * style.size, theme->background);
        draw_frame(setter->picture, area, CORNER * style.size, 1, theme->line);
        note_code(setter->picture, area, first->text, -1);
        set_code_lines(setter, first->text, inside, style);
    }
    return area.h;
}

typedef struct {
    const char *alignments;
    int columns, rows;
    double size;
    double *widths; /* of each column, with its padding */
    Buffer cell;
} Table;

static Pen cell_pen(const Setter *setter, const Table *table, int row, int col) {
    Pen style = unnoted(body_pen(setter, row == 0 ? FONT_BOLD : FONT_REGULAR, table->size));
    const char side = table->alignments[col];
    return side == 'c' ? centred(style) : side == 'r' ? flush_right(style) : style;
}

/* Narrow columns keep their width, and the wide ones share the rest and wrap. */
static void narrow_columns(const Table *table, double width) {
    double widest = width / table->columns;
    for (int pass = 0; pass < table->columns; pass++) {
        double rest = width;
        int wide = 0;
        for (int col = 0; col < table->columns; col++) {
            wide += table->widths[col] > widest;
            rest -= table->widths[col] > widest ? 0 : table->widths[col];
        }
        widest = wide > 0 ? rest / wide : widest;
    }
    for (int col = 0; col < table->columns; col++)
        table->widths[col] = fmin(table->widths[col], widest);
}

/* A table shrinks by a quarter rather than wrap, and further only if its columns are very narrow.
 */
static void measure_columns(const Setter *setter, Table *table, const char *text, double width) {
    enum { NARROWEST = 7 };
    int index = 0;
    for (table->size = 1; *text; index++) {
        const int col = index % table->columns;
        const double own = widest_line(setter->picture, take_piece(&text, "\t", &table->cell),
                                       cell_pen(setter, table, index / table->columns, col));
        table->widths[col] = fmax(table->widths[col], own + 2 * PADDING);
    }
    table->rows = index / table->columns;
    double whole = 0;
    double wrapped = 0;
    for (int col = 0; col < table->columns; col++) {
        whole += table->widths[col];
        wrapped += fmin(table->widths[col], NARROWEST);
    }
    const double size = setter->style.size;
    table->size =
        fitting_size(setter, size, fmax(wrapped, fmin(whole, width / (0.75 * size))), width);
    const double spare = clamp((width - whole * table->size) / table->columns, 0, 2 * table->size);
    for (int col = 0; col < table->columns; col++)
        table->widths[col] = table->widths[col] * table->size + spare;
    narrow_columns(table, width);
}

/* Moves past the row's cells, and returns its height. */
static double set_cells(const Setter *setter, Table *table, int row, const char **text, Rect area) {
    const double above = (PADDING + setter->style.air) * table->size / 2;
    double height = table->size * LINE_HEIGHT;
    for (int col = 0; col < table->columns; col++) {
        const char *cell = take_piece(text, "\t", &table->cell);
        const double width = table->widths[col];
        const double side = fmin(PADDING * table->size, width / 4);
        const Rect inside = {area.x + side, area.y + above, width - 2 * side, area.h};
        height = fmax(height, set_words(setter, inside, cell, cell_pen(setter, table, row, col)));
        if (setter->draws)
            note_cell(setter->picture, row, col, cell);
        area.x += width;
    }
    return height + 2 * above;
}

static double set_rows(const Setter *setter, Table *table, const char *text, Rect area) {
    const Theme *theme = setter->style.theme;
    Setter measurer = *setter;
    measurer.draws = false;
    double height = 0;
    for (int row = 0; row < table->rows; row++) {
        const char *cells = text;
        const Rect room = {area.x, area.y + height, area.w, area.h};
        const Rect line = {room.x, room.y, room.w, set_cells(&measurer, table, row, &text, room)};
        height += line.h;
        if (!setter->draws)
            continue;
        draw_box(setter->picture, line, 0, row == 0 ? theme->tile : theme->background);
        draw_box(setter->picture, (Rect){line.x, line.y, line.w, 1}, 0, theme->line);
        set_cells(setter, table, row, &cells, room);
    }
    return height;
}

static void draw_table(const Setter *setter, Table *table, const char *text, Rect area) {
    const Color ink = setter->style.theme->line;
    note_table(setter->picture, area, "", table->rows, table->columns);
    set_rows(setter, table, text, (Rect){area.x, area.y, area.w, INT32_MAX});
    draw_frame(setter->picture, area, 0, 1, ink);
    for (int col = 0; col + 1 < table->columns; col++) {
        area.x += table->widths[col];
        draw_box(setter->picture, (Rect){area.x, area.y, 1, area.h}, 0, ink);
    }
}

double set_table(const Setter *setter, const Part *first, int count, Rect area) {
    (void)count;
    Table table = {first->alignments, .columns = (int)strlen(first->alignments)};
    table.widths = calloc((size_t)table.columns, sizeof *table.widths);
    setter->picture->ran_out |= !table.widths;
    if (!table.widths)
        return 0;
    measure_columns(setter, &table, first->text, area.w);
    area.w = 0;
    for (int col = 0; col < table.columns; col++)
        area.w += table.widths[col];
    Setter measurer = *setter;
    measurer.draws = false;
    area.h = set_rows(&measurer, &table, first->text, area);
    if (setter->draws)
        draw_table(setter, &table, first->text, area);
    free(table.widths);
    buffer_free(&table.cell);
    return area.h;
}

/* Side by side and of one height. A small one is not blown up past recognition. */
double set_pictures(const Setter *setter, const Part *first, int count, Rect area) {
    static const double MOST_GROWTH = 2.5;
    const double gap = PADDING * setter->style.size;
    const double gaps = gap * (count - 1);
    double widths = 0; /* for a height of 1 */
    int tallest = 0;
    for (const Part *part = first; part < first + count; part++) {
        widths += (double)part->image->width / part->image->height;
        tallest = max_int(tallest, part->image->height);
    }
    const double height = fmin(fmin(setter->style.picture_height, MOST_GROWTH * tallest),
                               fmax(1, area.w - gaps) / widths);
    Rect place = {area.x + (area.w - gaps - widths * height) / 2, area.y, 0, height};
    for (const Part *part = first; setter->draws && part < first + count; part++) {
        place.w = height * part->image->width / part->image->height;
        draw_image(setter->picture, place, part->image);
        draw_frame(setter->picture, place, 0, 1, setter->style.theme->line);
        note_text(setter->picture, NOTE_PICTURE, place, part->text);
        place.x += place.w + gap;
    }
    return height;
}

/* `number` counts from 1. */
static double set_option(const Setter *setter, const Part *option, int number, Rect area) {
    enum { FINGER = 44 };
    const Script *script = setter->script;
    const Theme *theme = setter->style.theme;
    const double size = setter->style.size;
    const bool is_answered = script->stage > option->stage && !script->hides_answers;
    const bool is_marked =
        is_answered &&
        (option->is_right || (script->stage == option->stage + 1 && script->reply == number));
    const Pen style =
        is_marked ? pen(FONT_REGULAR, size, theme->on_ink) : body_pen(setter, FONT_REGULAR, size);
    const double width = fmax(size, area.w - 4 * size);
    const double words = paragraph_height(setter->picture, width, option->text, style);
    area.h = fmax(fmax(words, size * LINE_HEIGHT) + PADDING * size, fmin(FINGER, 2.6 * size));
    if (!setter->draws)
        return area.h;

    const Color ground = !is_marked ? theme->tile : option->is_right ? theme->good : theme->bad;
    const Point badge = {area.x + 1.15 * size, rect_centre(area).y};
    draw_box(setter->picture, area, CORNER * size, ground);
    draw_ring(setter->picture, badge, 0.6 * size, size / 16, style.color);
    draw_label(setter->picture, badge, phrase_printf("%d", number).text,
               centred(pen(FONT_BOLD, 0.75 * size, style.color)));
    draw_paragraph(setter->picture,
                   (Rect){area.x + 2.3 * size, badge.y - words / 2, width, words + 1}, option->text,
                   style);
    if (is_marked)
        draw_symbol(setter->picture, option->is_right ? SYMBOL_CHECK : SYMBOL_CROSS,
                    (Point){rect_right(area) - size, badge.y}, 0.9 * size, style.color);
    if (!is_answered)
        picture_add_hotspot(setter->picture, (Hotspot){HOT_OPTION, area, .value = number - 1});
    return area.h;
}

double set_options(const Setter *setter, const Part *first, int count, Rect area) {
    const double gap = (CORNER + setter->style.air / 2) * setter->style.size;
    double height = -gap;
    for (int i = 0; i < count; i++)
        height += gap + set_option(setter, &first[i], i + 1,
                                   (Rect){area.x, area.y + height + gap, area.w, area.h});
    return height;
}
