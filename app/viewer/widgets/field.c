#include "app/viewer/widgets/field.h"

#include <stdio.h>
#include <string.h>

#include "solver/base/utf8.h"

void field_set(TextField *field, const char *text) {
    *field = (TextField){0};
    field_type(field, text);
    field->is_selected = field->caret > 0;
}

static void erase(TextField *field, size_t start, size_t end) {
    char *text = field->value.text;
    if (field->is_selected) {
        start = 0;
        end = strlen(text);
    }
    memmove(text + start, text + end, strlen(text + end) + 1);
    field->caret = start;
    field->is_selected = false;
}

void field_type(TextField *field, const char *text) {
    erase(field, field->caret, field->caret);
    field->composing.text[0] = '\0';
    while (*text) {
        const uint32_t character = utf8_next(&text);
        char bytes[UTF8_MAX_BYTES];
        const size_t length = utf8_put(character, bytes);
        if (strlen(field->value.text) + length >= PHRASE_CAPACITY)
            return;
        if (character < ' ' || character == 0x7F)
            continue;
        char *at = field->value.text + field->caret;
        memmove(at + length, at, strlen(at) + 1);
        memcpy(at, bytes, length);
        field->caret += length;
    }
}

static size_t after_caret(const TextField *field) {
    const char *cursor = field->value.text + field->caret;
    if (*cursor)
        utf8_next(&cursor);
    return (size_t)(cursor - field->value.text);
}

static bool take_control_key(TextField *field, KeyCode code) {
    if (code == 'a') {
        field->is_selected = true;
    } else if (code == 'u' || code == KEY_BACKSPACE) {
        erase(field, 0, field->caret);
    } else {
        return false;
    }
    return true;
}

bool field_take_key(TextField *field, Key key) {
    const char *text = field->value.text;
    if (key.control)
        return take_control_key(field, key.code);
    if (key.code == KEY_BACKSPACE)
        erase(field, utf8_back(text, field->caret), field->caret);
    else if (key.code == KEY_DELETE)
        erase(field, field->caret, after_caret(field));
    else if (key.code == KEY_HOME || (key.code == KEY_LEFT && field->is_selected))
        field->caret = 0;
    else if (key.code == KEY_END || (key.code == KEY_RIGHT && field->is_selected))
        field->caret = strlen(text);
    else if (key.code == KEY_LEFT)
        field->caret = utf8_back(text, field->caret);
    else if (key.code == KEY_RIGHT)
        field->caret = after_caret(field);
    else
        return false;
    field->is_selected = false;
    return true;
}

/* Drops characters from the front until the text is no wider than `width`. */
static const char *tail_within(const Ui *ui, const char *text, double width, Pen style) {
    for (double excess = text_width(ui->picture, text, style) - width; excess > 0 && *text;) {
        char letter[UTF8_MAX_BYTES + 1] = "";
        utf8_put(utf8_next(&text), letter);
        excess -= text_width(ui->picture, letter, style);
    }
    return text;
}

void draw_field(Ui *ui, Rect area, TextField *field, bool has_focus, Action on_click) {
    const Theme *theme = ui->theme;
    const Pen style = pen(FONT_CODE, 17, theme->text);
    field->drawn_at = area;
    ui_claim(ui, area, (Widget){.action = on_click});
    draw_box(ui->picture, area, 8, theme->background);
    draw_frame(ui->picture, area, 8, has_focus ? 2 : 1, has_focus ? theme->accent : theme->rim);

    /* A long text scrolls, so that the caret stays in sight. */
    Rect line = rect_inset(area, 11, 6);
    char head[sizeof field->value + sizeof field->composing];
    snprintf(head, sizeof head, "%.*s%s", (int)field->caret, field->value.text,
             field->composing.text);
    const char *shown = tail_within(ui, head, line.w - 2, style);
    const double caret = text_width(ui->picture, shown, style);
    if (has_focus && field->is_selected)
        draw_box(ui->picture, (Rect){line.x, line.y, caret, line.h}, 2,
                 color_mix(theme->background, theme->accent, 0.3));
    draw_text(ui->picture, cut_left(&line, caret, 0), shown, style);

    Phrase rest = phrase_printf("%s", field->value.text + field->caret);
    size_t length = strlen(rest.text);
    while (length > 0 && text_width(ui->picture, rest.text, style) > line.w) {
        length = utf8_back(rest.text, length);
        rest.text[length] = '\0';
    }
    draw_text(ui->picture, line, rest.text, style);
    if (has_focus)
        draw_box(ui->picture, (Rect){line.x, line.y, 1.5, line.h}, 0, theme->accent);
}
