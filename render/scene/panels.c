#include "render/scene/panels.h"

#include "render/scene/quiz/question.h"

Rect draw_panel(const View *view, Rect area) {
    if (!view->scene->look.transparent) {
        draw_box(view->picture, area, PANEL_RADIUS, view->theme->panel);
        draw_frame(view->picture, area, PANEL_RADIUS, 1, view->theme->panel_edge);
    }
    const double padding = panel_padding(area);
    return rect_inset(area, padding, 0.75 * fmin(padding, area.h / 8));
}

void draw_heading(const View *view, Rect *area, const char *text) {
    const double height = heading_height(view);
    draw_text(
        view->picture, cut_top(area, 0.8 * height, 0.2 * height), text,
        as_heading(themed(pen(FONT_BOLD, view->text_size + 1, view->theme->muted), view->theme)));
}

static void draw_stage(const View *view, Rect area) {
    const Scene *scene = view->scene;
    if (scene->quiz)
        draw_quiz_stage(view, area);
    else
        (scene->diagram ? scene->diagram->draw : view->presenter->draw_stage)(view, area);
}

/* With less room than this, in sizes of its text, a stage shows the board alone. With less than a
 * board needs, text that was made larger gives some of that back. */
static View fitted_to(const View *view, Rect area) {
    enum { STAGE_WIDTH = 22, STAGE_HEIGHT = 14, BOARD_SIDE = 15 };
    View fitted = *view;
    const double size = view->text_size;
    if (view->detail > DETAIL_BOARD &&
        (area.w < STAGE_WIDTH * size || area.h < STAGE_HEIGHT * size))
        fitted.detail = DETAIL_BOARD;
    if (look_text_scale(&view->scene->look) > 1)
        fitted.text_size = clamp(fmin(area.w, area.h) / BOARD_SIDE, CLOSE_TEXT_SIZE, size);
    return fitted;
}

double note_height(const View *view) {
    const Scene *scene = view->scene;
    const bool has_note =
        scene_invites_jumps(scene) && !scene->quiz && (scene->by_hand || view->trace->is_detour);
    return has_note ? 1.8 * view->text_size : 0;
}

void draw_note(const View *view, Rect line) {
    Phrase text = SAY(view, view->scene->by_hand ? L_BY_HAND : L_DETOUR);
    if (view->scene->pane == PANE_ALL)
        phrase_join(&text, " ", SAY(view, L_ESCAPE_RETURNS).text);
    draw_pill(view, line, SYMBOL_COUNT, text.text, view->theme->key);
}

void draw_stage_panel(const View *view, Rect area) {
    const Rect inside = view->detail == DETAIL_BARE ? area : draw_panel(view, area);
    const View fitted = fitted_to(view, inside);
    draw_stage(&fitted, inside);
    /* This lies on the panel's edge, so that the board does not move between two clicks. */
    const double note = note_height(view);
    if (note > 0 && view->scene->pane == PANE_ALL)
        draw_note(view, (Rect){area.x, rect_bottom(area) - 0.6 * note, area.w, note});
}

Narration view_narration(const View *view) {
    const Scene *scene = view->scene;
    Narration narration = (scene->quiz      ? narrate_quiz
                           : scene->diagram ? scene->diagram->narrate
                                            : view->presenter->narrate)(view);
    if (!narration.brief.text[0])
        narration.brief = narration.why;
    return narration;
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

static void draw_fact_line(const View *view, Rect line, const Fact *fact) {
    const Pen label = pen(FONT_REGULAR, view->text_size, view->theme->muted);
    const double width = fmin(text_width(view->picture, fact->label.text, label), 0.7 * line.w);
    draw_text(view->picture, cut_left(&line, width, 8), fact->label.text, label);
    draw_text(view->picture, line, fact->value.text,
              counting(flush_right(pen(FONT_BOLD, 1.1 * view->text_size, view->theme->text))));
}

static void lay_out_facts(const View *view, Rect area, const Fact *facts, int count) {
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
    const double line = area.h / count;
    const bool is_listed = line >= (stretch < 1 ? 1.1 : 1.45) * view->text_size;
    for (int i = 0; i < count; i++) {
        if (is_listed)
            draw_fact_line(view, cut_top(&area, line, 0), &facts[i]);
        else
            draw_fact(view, cut_left(&area, stretch * fact_width(view, facts, i), gap), &facts[i]);
    }
}

void draw_facts(const View *view, Rect area, const Fact *facts, int count) {
    Notes *notes = pause_notes(view->picture);
    lay_out_facts(view, area, facts, count);
    view->picture->notes = notes;
    for (int i = 0; notes && i < count; i++)
        note_text(view->picture, NOTE_TEXT, area,
                  phrase_printf("%s: %s", facts[i].label.text, facts[i].value.text).text);
}

static Pen pill_pen(const View *view, double height) {
    return pen(FONT_BOLD, fmax(height * 0.54, fmin(view->text_size, height * 0.8)),
               view->theme->on_ink);
}

static double pill_lead(double height, Symbol symbol) {
    return symbol == SYMBOL_COUNT ? 0 : height * 0.72;
}

double pill_width(const View *view, double height, Symbol symbol, const char *text) {
    return text_width(view->picture, text, pill_pen(view, height)) + pill_lead(height, symbol) +
           height * 0.9;
}

void draw_pill(const View *view, Rect area, Symbol symbol, const char *text, Color ink) {
    const Pen style = pill_pen(view, area.h);
    const double lead = pill_lead(area.h, symbol);
    const double width = fmin(area.w, pill_width(view, area.h, symbol, text));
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

void draw_ruler(const View *view, Rect ruler, int size, int stride, bool is_for_rows, Color ink) {
    const double cell = (is_for_rows ? ruler.h : ruler.w) / size;
    const double depth = is_for_rows ? ruler.w : ruler.h;
    const double pitch = cell * stride;
    const double most = fmin(view->text_size, pitch);
    const double width = size > 10 ? 1.5 : 0.8; /* of a number, in its own size */
    /* Columns that are narrower than their numbers take two lines by turns. */
    const double staggered = fmin(most, depth / 2.1);
    const bool staggers = !is_for_rows && staggered > 1.2 * pitch / width;
    const double fitting = fmin(most, (is_for_rows ? depth : pitch) / width);
    const Pen style =
        centred(pen(FONT_REGULAR, staggers ? staggered : fmin(fitting, depth / 1.2), ink));
    for (int i = 0; i < size; i += stride) {
        Point at = rect_centre(ruler);
        if (is_for_rows)
            at.y = ruler.y + (i + 0.5) * cell;
        else
            at = (Point){ruler.x + (i + 0.5) * cell,
                         at.y + staggers * (i / stride % 2 - 0.5) * style.size};
        draw_label(view->picture, at, figure(i).text, style);
    }
}

void draw_indices(const View *view, Lattice board, int size, double distance) {
    const Rect all = lattice_span(board, 0, 0, size, size);
    const double depth = 2 * distance;
    const int stride = index_stride(board.cell, size);
    draw_ruler(view, (Rect){all.x - depth - 2, all.y, depth, all.h}, size, stride, true,
               view->theme->muted);
    draw_ruler(view, (Rect){all.x, all.y - depth, all.w, depth}, size, stride, false,
               view->theme->muted);
}

void draw_digit(const View *view, Point centre, int digit, Pen style) {
    if (style.size * view->picture->scale >= 5)
        draw_label(view->picture, centre, (char[]){(char)('0' + digit), '\0'}, centred(style));
}

void draw_number_tile(const View *view, Rect cell, int32_t number, Color ground, Color ink) {
    const double pixels = cell.w * view->picture->scale;
    const double gap = pixels < 7 ? 0 : fmax(0.04 * cell.w, 0.5 / view->picture->scale);
    draw_box(view->picture, rect_inset(cell, gap, gap), pixels < 12 ? 0 : 0.1 * cell.w, ground);
    if (pixels < SMALLEST_NUMBERED_TILE)
        return;
    const Phrase text = figure(number);
    Pen style = centred(pen(number ? FONT_BOLD : FONT_REGULAR,
                            fmax(0.42 * cell.w, fmin(view->text_size, 0.72 * cell.w)), ink));
    style.size *= fmin(1, 0.84 * cell.w / text_width(view->picture, text.text, style));
    if (style.size * view->picture->scale >= 5)
        draw_label(view->picture, rect_centre(cell), text.text, style);
}

void draw_picture_title(const View *view, Rect *area, const char *text) {
    const Rect line = cut_top(area, 1.5 * view->text_size, view->text_size / 2);
    draw_text(view->picture, line, text,
              centred(pen(FONT_REGULAR, view->text_size, view->theme->muted)));
}
