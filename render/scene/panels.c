#include "render/scene/panels.h"

Rect draw_panel(const View *view, Rect area) {
    if (!view->scene->look.transparent) {
        draw_box(view->picture, area, PANEL_RADIUS, view->theme->panel);
        draw_frame(view->picture, area, PANEL_RADIUS, 1, view->theme->panel_edge);
    }
    const double padding = fmin(PANEL_PADDING, area.w / 20);
    return rect_inset(area, padding, 0.75 * fmin(padding, area.h / 8));
}

void draw_heading(const View *view, Rect *area, const char *text) {
    const double height = heading_height(view);
    draw_text(view->picture, cut_top(area, 0.8 * height, 0.2 * height), text,
              themed(pen(FONT_BOLD, view->text_size + 1, view->theme->muted), view->theme));
}

static void draw_mistake(const View *view, Rect *area) {
    const Slip *slip = view->scene->slip;
    if (!slip || view->scene->by_hand || view->detail == DETAIL_BOARD || view->now.position == 0 ||
        view->now.position != slip_position(slip, view->trace))
        return;
    const Rect strip = cut_top(area, 38, 8);
    draw_box(view->picture, strip, 8, tint(view->theme->panel, view->theme->key));
    draw_paragraph(view->picture, rect_inset(strip, 12, 7),
                   SAY(view, slip->story, answer_text(slip->wrong_answer).text).text,
                   centred(pen(FONT_BOLD, 17, view->theme->key)));
}

void draw_stage_panel(const View *view, Rect area) {
    Rect inside = draw_panel(view, area);
    draw_mistake(view, &inside);
    (view->scene->diagram ? view->scene->diagram->draw : view->presenter->draw_stage)(view, inside);
    /* This lies on the panel's edge, so that the board does not move between two clicks. */
    if (view->scene->by_hand || view->trace->is_detour)
        draw_pill(view, (Rect){area.x, rect_bottom(area) - 16, area.w, 28}, SYMBOL_COUNT,
                  SAY(view, view->scene->by_hand ? L_BY_HAND : L_DETOUR).text, view->theme->key);
}

Narration view_narration(const View *view) {
    const Diagram *diagram = view->scene->diagram;
    Narration narration = (diagram ? diagram->narrate : view->presenter->narrate)(view);
    if (!narration.brief.text[0])
        narration.brief = narration.why;
    return narration;
}

void draw_narration(const View *view, Rect area, double text_size) {
    Picture *picture = view->picture;
    const Narration narration = view_narration(view);
    Rect inside = draw_panel(view, area);
    Pen what = themed(pen(FONT_BOLD, text_size, view->theme->text), view->theme);
    Pen why = themed(pen(FONT_REGULAR, text_size * 0.76, view->theme->muted), view->theme);
    double height = 0;
    for (int tries = 0; tries < 16; tries++) {
        height = paragraph_height(picture, inside.w, narration.what.text, what) +
                 paragraph_height(picture, inside.w, narration.why.text, why) + 3;
        if (height <= inside.h)
            break;
        what.size *= 0.96;
        why.size *= 0.96;
    }
    cut_top(&inside, fmax(0, inside.h - height) / 2, 0);
    cut_top(&inside, draw_paragraph(picture, inside, narration.what.text, what), 3);
    draw_paragraph(picture, inside, narration.why.text, why);
}

/* A value that does not fit shrinks, but its label keeps its size for as long as it can. */
static void draw_fact(const View *view, Rect area, const Fact *fact) {
    area.h = fmin(area.h, fact_height(view));
    const double size = fmin(view->text_size, area.h * 0.42);
    Pen value = counting(pen(FONT_BOLD, 1.45 * size, view->theme->text));
    value.smallest = size / 2;
    draw_text(view->picture, cut_top(&area, area.h * 0.42, 0), fact->label.text,
              pen(FONT_REGULAR, size, view->theme->muted));
    draw_text(view->picture, area, fact->value.text, value);
}

/* It goes by the label and not the value, so that nothing moves while counters run. The first fact
 * is the attempt, which grows longest. */
static double fact_width(const View *view, const Fact *facts, int index) {
    const Pen label = pen(FONT_REGULAR, view->text_size, view->theme->muted);
    return fmax(text_width(view->picture, facts[index].label.text, label),
                view->text_size * (index == 0 ? 10 : 5));
}

void draw_facts(const View *view, Rect area, const Fact *facts, int count) {
    const double gap = view->text_size;
    if (count > 1 && area.h >= 0.75 * count * fact_height(view)) {
        const double pitch = fmin(fact_height(view) + gap, area.h / count);
        for (int i = 0; i < count; i++)
            draw_fact(view, cut_top(&area, pitch, 0), &facts[i]);
        return;
    }
    double wanted = 0;
    for (int i = 0; i < count; i++)
        wanted += fact_width(view, facts, i);
    const double stretch = (area.w - gap * (count - 1)) / wanted;
    for (int i = 0; i < count; i++)
        draw_fact(view, cut_left(&area, stretch * fact_width(view, facts, i), gap), &facts[i]);
}

void draw_pill(const View *view, Rect area, Symbol symbol, const char *text, Color ink) {
    const Pen style = pen(FONT_BOLD, fmax(area.h * 0.54, fmin(view->text_size, area.h * 0.8)),
                          view->theme->on_ink);
    const double lead = symbol == SYMBOL_COUNT ? 0 : area.h * 0.72;
    const double width = fmin(area.w, text_width(view->picture, text, style) + lead + area.h * 0.9);
    const Rect pill = rect_around(rect_centre(area), width, area.h);
    draw_box(view->picture, pill, area.h / 2, ink);
    Rect inside = rect_inset(pill, area.h * 0.45, 0);
    if (symbol != SYMBOL_COUNT)
        draw_symbol(view->picture, symbol,
                    rect_centre(cut_left(&inside, area.h / 2, lead - area.h / 2)), area.h / 2,
                    style.color);
    draw_text(view->picture, inside, text, style);
}

void draw_badge(const View *view, Point centre, double radius, Symbol symbol, Color ink) {
    draw_disc(view->picture, centre, radius, ink);
    draw_symbol(view->picture, symbol, centre, radius * 1.15, view->theme->on_ink);
}

int index_stride(double cell, int size) {
    enum { ALWAYS_NUMBERED = 20 };
    if (size <= ALWAYS_NUMBERED || cell >= 15)
        return 1;
    return cell >= 8 ? 2 : cell >= 4 ? 5 : 20;
}

Pen index_pen(const View *view, double cell, int size) {
    const double room = cell * index_stride(cell, size) * (size > 10 ? 0.72 : 1);
    return centred(pen(FONT_REGULAR, fmin(view->text_size, room), view->theme->muted));
}

void draw_indices(const View *view, Lattice board, int size, double distance) {
    const Pen style = index_pen(view, board.cell, size);
    for (int i = 0; i < size; i += index_stride(board.cell, size)) {
        const Point centre = rect_centre(lattice_cell(board, i, i));
        draw_label(view->picture, (Point){centre.x, board.origin.y - distance}, figure(i).text,
                   style);
        draw_label(view->picture, (Point){board.origin.x - distance - 2, centre.y}, figure(i).text,
                   style);
    }
}

void draw_digit(const View *view, Point centre, int digit, Pen style) {
    if (style.size * view->picture->scale >= 5)
        draw_label(view->picture, centre, (char[]){(char)('0' + digit), '\0'}, centred(style));
}
