#include "app/viewer/widgets/field.h"

#include <string.h>

#include "solver/base/utf8.h"

void field_set(TextField *field, const char *text) {
    field->is_selected = true;
    field_type(field, text);
    field->is_selected = !field->has_lines && field->caret > 0;
}

void field_free(TextField *field) {
    buffer_free(&field->value);
}

/* Without memory, the field stays as it was. */
static void replace(TextField *field, size_t start, size_t end, const char *typed) {
    const char *old = field_text(field);
    Buffer value = {0};
    buffer_add_bytes(&value, old, field->is_selected ? 0 : start);
    while (*typed) {
        const uint32_t character = utf8_next(&typed);
        char bytes[UTF8_MAX_BYTES];
        const bool is_layout = field->has_lines && (character == '\n' || character == '\t');
        if (is_layout || (character >= ' ' && character != KEY_DELETE))
            buffer_add_bytes(&value, bytes, utf8_put(character, bytes));
    }
    const size_t caret = value.length;
    buffer_add(&value, field->is_selected ? "" : old + end);
    if (value.ran_out) {
        buffer_free(&value);
        return;
    }
    buffer_free(&field->value);
    *field = (TextField){field->has_lines,
                         field->is_code,
                         .value = value,
                         .caret = caret,
                         .edits = field->edits + 1,
                         .drawn_at = field->drawn_at};
}

void field_type(TextField *field, const char *text) {
    replace(field, field->caret, field->caret, text);
}

static size_t after(const TextField *field, size_t at) {
    const char *cursor = field_text(field) + at;
    if (*cursor)
        utf8_next(&cursor);
    return (size_t)(cursor - field_text(field));
}

static size_t line_start(const TextField *field, size_t at) {
    while (at > 0 && field_text(field)[at - 1] != '\n')
        at--;
    return at;
}

static size_t line_end(const TextField *field, size_t at) {
    return at + strcspn(field_text(field) + at, "\n");
}

/* As many characters into the line above or below as the caret is into its own. */
static size_t in_next_line(const TextField *field, int direction) {
    const size_t start = line_start(field, field->caret);
    const size_t end = line_end(field, start);
    if (direction < 0 ? start == 0 : end == field->value.length)
        return field->caret;
    size_t at = direction < 0 ? line_start(field, start - 1) : end + 1;
    const size_t last = line_end(field, at);
    for (size_t own = start; own < field->caret && at < last; own = after(field, own))
        at = after(field, at);
    return at;
}

static bool move_caret(TextField *field, Key key) {
    const Point direction = key_direction(key);
    if (direction.x != 0 && field->is_selected)
        field->caret = direction.x < 0 ? 0 : field->value.length;
    else if (direction.x != 0)
        field->caret = direction.x < 0 ? utf8_back(field_text(field), field->caret)
                                       : after(field, field->caret);
    else if (direction.y != 0 && field->has_lines)
        field->caret = in_next_line(field, (int)direction.y);
    else if (key.code == KEY_HOME || key.code == KEY_END)
        field->caret = (key.code == KEY_HOME ? line_start : line_end)(field, field->caret);
    else
        return false;
    field->is_selected = false;
    return true;
}

bool field_take_key(TextField *field, Key key) {
    const size_t caret = field->caret;
    if (key.control && key.code == 'a')
        field->is_selected = true;
    else if (key.control && (key.code == 'u' || key.code == KEY_BACKSPACE))
        replace(field, line_start(field, caret), caret, "");
    else if (key.control)
        return false;
    else if (key.code == KEY_BACKSPACE)
        replace(field, utf8_back(field_text(field), caret), caret, "");
    else if (key.code == KEY_DELETE)
        replace(field, caret, after(field, caret), "");
    else if (key.code == KEY_ENTER && field->has_lines)
        field_type(field, "\n");
    else
        return move_caret(field, key);
    return true;
}

static double letter_width(const Ui *ui, const TextField *field, size_t at, Pen style) {
    char letter[UTF8_MAX_BYTES + 1] = "";
    memcpy(letter, field_text(field) + at, after(field, at) - at);
    return text_width(ui->picture, letter[0] == '\t' ? " " : letter, style);
}

/* As much of it as fits, which is taken off the row. */
static void draw_span(Ui *ui, Rect *row, const TextField *field, size_t start, size_t end,
                      Pen style) {
    size_t stop = start;
    double width = 0;
    for (; stop < end && width + letter_width(ui, field, stop, style) <= row->w;
         stop = after(field, stop))
        width += letter_width(ui, field, stop, style);
    const Rect own = cut_left(row, width, 0);
    if (field->is_selected && field == ui->typing)
        draw_box(ui->picture, own, 2, color_mix(ui->theme->background, ui->theme->accent, 0.3));
    Buffer text = {0};
    buffer_add_clean(&text, field_text(field) + start, stop - start, "");
    draw_text(ui->picture, own, buffer_text(&text), style);
    buffer_free(&text);
}

/* A long line scrolls, so that the caret stays in sight. */
static void draw_caret_line(Ui *ui, Rect row, const TextField *field, size_t start, Pen style) {
    const double composing = text_width(ui->picture, field->composing.text, style);
    size_t first = field->caret;
    for (double room = row.w - composing - 2; first > start;) {
        const size_t earlier = utf8_back(field_text(field), first);
        room -= letter_width(ui, field, earlier, style);
        if (room < 0)
            break;
        first = earlier;
    }
    draw_span(ui, &row, field, first, field->caret, style);
    draw_text(ui->picture, cut_left(&row, composing, 0), field->composing.text, style);
    if (field == ui->typing)
        draw_box(ui->picture, (Rect){row.x, row.y, 1.5, row.h}, 0, ui->theme->accent);
    draw_span(ui, &row, field, field->caret, line_end(field, field->caret), style);
}

static void draw_lines(Ui *ui, Rect area, const TextField *field) {
    const Pen style = unnoted(pen(FONT_CODE, 17, ui->theme->text));
    const double pitch = field->has_lines ? style.size * LINE_HEIGHT : area.h;
    const size_t caret_line = line_start(field, field->caret);
    const int rows = (int)(area.h / fmax(1, pitch));
    size_t start = caret_line;
    for (int above = 1; above < rows && start > 0; above++)
        start = line_start(field, start - 1);
    for (int i = 0; i < rows && start <= field->value.length; i++) {
        Rect row = cut_top(&area, pitch, 0);
        if (start == caret_line)
            draw_caret_line(ui, row, field, start, style);
        else
            draw_span(ui, &row, field, start, line_end(field, start), style);
        start = line_end(field, start) + 1;
    }
}

void draw_field(Ui *ui, Rect area, TextField *field, const char *name, Action on_click) {
    const Theme *theme = ui->theme;
    const bool is_in_use = field == ui->typing;
    field->drawn_at = area;
    ui_claim(ui, area,
             widget_named((Widget){on_click, .kind = WIDGET_FIELD, .field = field}, name));
    draw_box(ui->picture, area, 8, theme->background);
    draw_frame(ui->picture, area, 8, is_in_use ? 2 : 1, is_in_use ? theme->accent : theme->rim);
    if (!ui->host_has_fields)
        draw_lines(ui, rect_inset(area, 11, 6), field);
}

void draw_text_box(Ui *ui, Rect area, TextField *box, const char *name) {
    draw_field(ui, area, box, name, (Action){0});
}

Focus focus_on_box(TextField *box) {
    return (Focus){true, widget_key(&(Widget){.field = box}), .field = box};
}
