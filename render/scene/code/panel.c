#include "render/scene/code/panel.h"

#include <string.h>

#include "render/scene/code/listing.h"
#include "render/scene/panels.h"

static const char *pseudocode(const View *view) {
    return view->presenter->listing->pseudocode->text[view->language];
}

static int count_lines(const char *text) {
    int lines = 1;
    for (; *text; text++)
        lines += *text == '\n';
    return lines;
}

static Phrase take_line(const char **text) {
    const size_t length = strcspn(*text, "\n");
    const Phrase line = phrase_printf("%.*s", (int)length, *text);
    *text += length + ((*text)[length] == '\n');
    return line;
}

double code_panel_height(const View *view, double line_height) {
    return count_lines(pseudocode(view)) * line_height + 58;
}

void draw_code_panel(const View *view, Rect area) {
    Picture *picture = view->picture;
    const Theme *theme = view->theme;
    Rect inside = draw_panel(view, area);
    draw_heading(view, &inside, SAY(view, L_METHOD, view->trace->method->name).text);

    const double line_height = fmin(28, inside.h / count_lines(pseudocode(view)));
    Pen code = pen(FONT_CODE, fmin(17, line_height * 0.74), theme->muted);
    for (const char *rest = pseudocode(view); *rest;)
        code.size *= fmin(1, inside.w / text_width(picture, take_line(&rest).text, code));

    const int lit = view->scene->by_hand ? -1 : view->presenter->listing->lit_line(view);
    const char *rest = pseudocode(view);
    for (int index = 0; *rest; index++) {
        const Rect line = cut_top(&inside, line_height, 0);
        if (index == lit) {
            Rect band = rect_inset(line, -11, 0);
            draw_box(picture, band, 5, color_mix(theme->panel, theme->accent, 0.18));
            draw_box(picture, cut_left(&band, 4, 0), 2, theme->accent);
        }
        code.color = index == lit ? theme->text : theme->muted;
        draw_text(picture, line, take_line(&rest).text, code);
    }
}
