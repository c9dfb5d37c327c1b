#include "app/viewer/widgets/ui.h"

#include <stdio.h>

#include "app/viewer/words.def"
#include "solver/base/rng.h"

enum { LABEL_SIZE = 15, BUTTON_PADDING = 13, DIALOG_PADDING = 22 };

Widget widget_named(Widget widget, const char *name) {
    enum { CHARACTERS = WIDGET_NAME_CAPACITY / 4 - 1 };
    snprintf(widget.name, sizeof widget.name, "%.*s", WIDGET_NAME_CAPACITY - 1,
             phrase_excerpt(name, CHARACTERS).text);
    return widget;
}

Phrase widget_name(const Ui *ui, const Widget *widget) {
    return widget->name[0] || !widget->tip ? phrase_printf("%s", widget->name)
                                           : SAY(ui, widget->tip);
}

static uint32_t mix_keys(uint64_t one, uint64_t other) {
    Rng mixer = {one};
    mixer.state = rng_next(&mixer) ^ other;
    return (uint32_t)rng_next(&mixer);
}

uint32_t widget_key(const Widget *widget) {
    return widget->field ? mix_keys((uintptr_t)widget->field, 0)
                         : mix_keys((uintptr_t)widget->action.run, (uint64_t)widget->action.detail);
}

uint32_t hotspot_key(const Ui *ui, const Hotspot *hotspot) {
    const Widget *widget = ui_widget(ui, hotspot);
    return widget ? widget_key(widget)
                  : mix_keys(~(uint64_t)hotspot->kind, (uint64_t)hotspot->part);
}

bool ui_claim(Ui *ui, Rect area, Widget widget) {
    if (list_push(&ui->widgets, widget))
        picture_add_hotspot(
            ui->picture,
            (Hotspot){.kind = HOT_WIDGET, .rect = area, .value = ui->widgets.count - 1});
    return rect_holds(area, ui->pointer);
}

const Widget *ui_widget(const Ui *ui, const Hotspot *hotspot) {
    return hotspot && hotspot->kind == HOT_WIDGET && hotspot->value < ui->widgets.count
               ? &ui->widgets.items[hotspot->value]
               : NULL;
}

void draw_wrapped(Ui *ui, Rect area, const char *text, Pen style) {
    cut_top(&area, fmax(0, area.h - paragraph_height(ui->picture, area.w, text, style)) / 2, 0);
    draw_paragraph(ui->picture, area, text, style);
}

double button_width(const Ui *ui, const char *label) {
    return fmax(button_height(ui),
                text_width(ui->picture, label, pen(FONT_BOLD, LABEL_SIZE, ui->theme->text)) +
                    2 * BUTTON_PADDING);
}

/* Returns the ink for what goes on it. */
static Color draw_button_ground(Ui *ui, Rect area, ButtonStyle style, Widget widget,
                                double radius) {
    const Theme *theme = ui->theme;
    if (style == BUTTON_DISABLED)
        widget.action = (Action){0};
    widget.style = style;
    const bool is_hovered = ui_claim(ui, area, widget) && style != BUTTON_DISABLED;
    if (style == BUTTON_PRIMARY) {
        draw_box(ui->picture, area, radius,
                 is_hovered ? tint(theme->accent, theme->text) : theme->accent);
        return theme->on_ink;
    }
    if (is_hovered || style == BUTTON_CHOSEN)
        draw_box(ui->picture, area, radius, theme->tile);
    if (style != BUTTON_BARE && style != BUTTON_DISABLED)
        draw_frame(ui->picture, area, radius, style == BUTTON_CHOSEN ? 1.5 : 1,
                   style == BUTTON_CHOSEN ? theme->accent : theme->line);
    return style == BUTTON_DISABLED ? theme->muted : theme->text;
}

void draw_button(Ui *ui, Rect area, const char *label, ButtonStyle style, Widget widget) {
    const Color ink = draw_button_ground(ui, area, style, widget_named(widget, label), 8);
    const Font font = style == BUTTON_CHOSEN || style == BUTTON_PRIMARY ? FONT_BOLD : FONT_REGULAR;
    if (ui->is_compact)
        draw_wrapped(ui, rect_inset(area, 4, 0), label, centred(pen(font, LABEL_SIZE, ink)));
    else
        draw_text(ui->picture, rect_inset(area, 5, 0), label, centred(pen(font, LABEL_SIZE, ink)));
}

void draw_icon_button(Ui *ui, Rect area, Symbol symbol, ButtonStyle style, Widget widget) {
    const Color ink =
        draw_button_ground(ui, area, style, widget, style == BUTTON_PRIMARY ? area.h / 2 : 8);
    draw_symbol(ui->picture, symbol, rect_centre(area), fmin(area.w, area.h) * 0.48, ink);
}

void add_button_left(Ui *ui, Rect *row, const char *label, ButtonStyle style, Widget widget) {
    draw_button(ui, cut_left(row, button_width(ui, label), BUTTON_GAP), label, style, widget);
}

void add_button_right(Ui *ui, Rect *row, const char *label, ButtonStyle style, Widget widget) {
    draw_button(ui, cut_right(row, button_width(ui, label), BUTTON_GAP), label, style, widget);
}

void add_button_sharing(Ui *ui, Rect *row, int count, const char *label, ButtonStyle style,
                        Widget widget) {
    draw_button(ui, cut_left(row, (row->w + BUTTON_GAP) / count - BUTTON_GAP, BUTTON_GAP), label,
                style, widget);
}

Rect draw_dialog(Ui *ui, double width, double height, const char *title, Action close) {
    const Theme *theme = ui->theme;
    const Rect screen = picture_bounds(ui->picture);
    const double margin = ui->is_compact ? 8 : 24;
    const double padding = ui->is_compact ? 12 : DIALOG_PADDING;
    Rect box = rect_around(rect_centre(screen), fmin(width, screen.w - margin),
                           fmin(height, screen.h - margin));
    if (ui->is_compact) /* clear of a phone's keyboard */
        box.y = margin / 2;
    draw_box(ui->picture, screen, 0, color_fade(theme->background, 0.8));
    forget_notes(ui->picture);
    note_section(ui->picture, SECTION_DIALOG);
    ui_claim(ui, screen, (Widget){close, .kind = WIDGET_BACKDROP});
    ui_claim(ui, box, (Widget){.kind = WIDGET_BACKDROP});
    draw_box(ui->picture, box, 14, theme->panel);
    draw_frame(ui->picture, box, 14, 1, theme->rim);

    Rect inside = rect_inset(box, padding, padding - 4);
    Rect heading = cut_top(&inside, button_height(ui), padding / 2);
    const Rect corner = cut_right(&heading, heading.h, 8);
    Pen style = pen(FONT_BOLD, ui->is_compact ? 16 : 21, theme->text);
    style.role = NOTE_TITLE;
    draw_wrapped(ui, heading, title, style);
    draw_icon_button(ui, corner, SYMBOL_CROSS, BUTTON_BARE,
                     (Widget){close, B_CLOSE, .keys = "Esc"});
    return inside;
}

void draw_progress(Ui *ui, Rect area, double fraction) {
    Rect bar = rect_around(rect_centre(area), area.w, 6);
    draw_box(ui->picture, bar, 3, ui->theme->line);
    draw_box(ui->picture, cut_left(&bar, bar.w * fraction, 0), 3, ui->theme->accent);
}

void draw_tooltip(Ui *ui, Point anchor, const char *text) {
    const Rect screen = rect_inset(picture_bounds(ui->picture), 6, 6);
    const Pen style = unnoted(centred(pen(FONT_REGULAR, 14, ui->theme->background)));
    const double width = fmin(screen.w, text_width(ui->picture, text, style) + 20);
    const Rect box = {clamp(anchor.x - width / 2, screen.x, rect_right(screen) - width),
                      anchor.y + (anchor.y < 80 ? 26 : -52), width, 28};
    draw_box(ui->picture, box, 6, ui->theme->text);
    draw_text(ui->picture, rect_inset(box, 8, 0), text, style);
}
