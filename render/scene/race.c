#include "render/scene/race.h"

#include "render/scene/caption.h"
#include "render/scene/code/panel.h"
#include "render/scene/panels.h"

enum { RUNNERS = 2, LEAST_BOARDS_HEIGHT = 150 };

static void make_views(View views[RUNNERS], Picture *picture, const Scene *scene, Detail detail) {
    view_make(&views[0], picture, scene, scene->trace, detail);
    view_make(&views[1], picture, scene, scene->rival, detail);
}

static Color runner_ink(const Theme *theme, int runner) {
    return runner == 0 ? theme->accent : theme->key;
}

static Phrase total_text(const View *view, int64_t total) {
    return view->extent.is_final ? figure(total) : (Phrase){"…"};
}

/* The whole bar is the whole search, and its solid part is what has been done. */
static const char *runner_name(const View *view) {
    return method_title(view->trace->method, view->language);
}

static void draw_bar(const View *view, Rect row, Rect scale, int decades, bool steps, Color ink) {
    Picture *picture = view->picture;
    const int64_t total = steps ? view->extent.steps : view->extent.attempts;
    const int64_t done =
        steps ? view->now.position : trace_attempts_ended(view->trace, view->now.position);
    const int64_t amounts[] = {total, done};
    for (int i = 0; i < COUNT_OF(amounts); i++) {
        const double width = amounts[i] ? 4 + scale.w * log10((double)amounts[i]) / decades : 0;
        draw_box(picture, (Rect){scale.x, row.y + 4, width, row.h - 8}, 3,
                 i == 0 ? color_mix(view->theme->panel, ink, 0.3) : ink);
    }
    Phrase number = done == total
                        ? total_text(view, total)
                        : phrase_printf("%s / %s", figure(done).text, total_text(view, total).text);
    if (!steps && view->presenter->with_setup)
        number = view->presenter->with_setup(view, number.text);
    draw_text(picture, cut_left(&row, scale.x - row.x, 0), runner_name(view),
              pen(FONT_CODE, view->text_size, ink));
    draw_text(picture, cut_right(&row, rect_right(row) - rect_right(scale) - 14, 0), number.text,
              counting(flush_right(pen(FONT_BOLD, view->text_size, view->theme->text))));
}

static void draw_scale(const View *view, Rect scale, Rect labels, int decades) {
    static const char *const POWERS[] = {"1",   "10",  "100", "10³", "10⁴", "10⁵",
                                         "10⁶", "10⁷", "10⁸", "10⁹", "10¹⁰"};
    const int stride = (int)ceil(2.4 * view->text_size * decades / scale.w);
    for (int i = 0; i <= decades && i < COUNT_OF(POWERS); i++) {
        const double x = scale.x + 4 + scale.w * i / decades;
        draw_box(view->picture, (Rect){x - 0.5, scale.y, 1, scale.h}, 0, view->theme->line);
        if (i % stride == 0)
            draw_label(view->picture, (Point){x, rect_centre(labels).y}, POWERS[i],
                       centred(pen(FONT_REGULAR, view->text_size, view->theme->muted)));
    }
}

/* A narrow chart has each name above its bars, and not beside them. */
static bool is_narrow(const View *view, double width) {
    return width < 30 * view->text_size;
}

static int chart_lines(const View *view, double width) {
    return 2 * (RUNNERS + is_narrow(view, width));
}

double race_chart_height(const View *view, double width) {
    return (chart_lines(view, width) + 1) * 1.25 * view->text_size + 38;
}

static void draw_chart(const View views[RUNNERS], Rect area) {
    const View *first = &views[0];
    const double size = first->text_size;
    const bool has_headings = is_narrow(first, area.w);
    Rect inside = draw_panel(first, area);
    Rect labels = cut_bottom(&inside, 1.25 * size, 0);
    Rect names = cut_left(&inside, has_headings ? 0 : 5.4 * size, 0);
    Rect scale = inside;
    double name_width = 4.6 * size;
    for (int i = 0; i < RUNNERS; i++)
        name_width = fmax(name_width, text_width(first->picture, runner_name(&views[i]),
                                                 pen(FONT_CODE, size, first->theme->text)) +
                                          size / 2);
    cut_left(&scale, name_width, 0);
    cut_right(&scale, fmin(19 * size, inside.w * (has_headings ? 0.52 : 0.48)), 0);
    const int64_t longest = max_int64(views[0].extent.steps, views[1].extent.steps);
    const int decades = max_int(1, (int)ceil(log10((double)longest)));
    const double height = (inside.h - 8) / chart_lines(first, area.w);
    draw_scale(first, scale, labels, decades);
    const Pen note = pen(FONT_REGULAR, size, first->theme->muted);
    draw_text(first->picture, labels, SAY(first, L_LOG_SCALE).text,
              has_headings ? flush_right(note) : note);

    for (int steps = 0; steps <= 1; steps++) {
        const Rect name =
            has_headings ? cut_top(&inside, height, 0) : cut_top(&names, RUNNERS * height, 8);
        draw_text(first->picture, name, SAY(first, steps ? L_STEPS : L_ATTEMPTS).text,
                  pen(FONT_BOLD, size, first->theme->muted));
        for (int i = 0; i < RUNNERS; i++)
            draw_bar(&views[i], cut_top(&inside, height, i * 8), scale, decades, steps,
                     runner_ink(first->theme, i));
    }
}

void draw_race_chart(Picture *picture, const Scene *scene, Rect area) {
    View views[RUNNERS];
    make_views(views, picture, scene, DETAIL_PANELS);
    draw_chart(views, area);
}

static void draw_runner_heading(const View *view, Rect *area, Color ink) {
    const double size = view->text_size;
    Rect line = rect_inset(cut_top(area, 1.6 * size, 4), 6, 0);
    const Phrase status = view->is_end ? SAY(view, L_FINISHED, view->extent.steps)
                                       : SAY(view, L_STEP_OF, view->now.position,
                                             total_text(view, view->extent.steps).text);
    const Pen name = pen(FONT_BOLD, 1.3 * size, ink);
    const double width = fmax(6 * size, text_width(view->picture, runner_name(view), name));
    draw_text(view->picture, cut_left(&line, width, 0), runner_name(view), name);
    if (view->detail != DETAIL_BOARD)
        draw_text(view->picture, line, status.text,
                  counting(flush_right(pen(FONT_REGULAR, size, view->theme->muted))));
}

static void draw_runner_narration(const View *view, Rect *area) {
    const double size = view->text_size;
    const double text =
        view->scene->look.layout == LAYOUT_FIGURE ? FIGURE_CAPTION_SIZE : 1.05 * size;
    const Typesetting type = {text * 4 / 3, text, text,
                              0.7 * size / fmax(1, look_text_scale(&view->scene->look))};
    const double padding = panel_padding(*area);
    const double wanted = narration_height(view->scene, type, area->w - 2 * padding);
    const Rect panel = cut_bottom(area, fmin(wanted + 12, 0.36 * area->h), 8);
    const Caption caption = {.own = view_narration(view)};
    draw_panel(view, panel);
    draw_caption(view->picture, view->theme, &caption, type, rect_inset(panel, padding, 6), 0.5);
}

static void draw_runner(const View *view, Rect area, Color ink) {
    const Scene *scene = view->scene;
    const Layout layout = scene->look.layout;
    if (view->detail != DETAIL_BARE)
        draw_runner_heading(view, &area, ink);
    if (view->detail == DETAIL_PANELS) {
        if (layout != LAYOUT_BOARD && !has_script(scene))
            draw_runner_narration(view, &area);
        if (layout == LAYOUT_FULL && area.w > 2.1 * area.h && area.h > 200)
            draw_code_panel(view, cut_right(&area, area.w * 0.36, 8));
    }
    draw_stage_panel(view, area);
}

static void draw_runners(const View views[RUNNERS], Rect area) {
    Picture *picture = views[0].picture;
    /* One above the other, boards alone would lose some of their height to their headings. */
    const double headings = views[0].detail == DETAIL_BOARD ? RUNNERS * heading_height(views) : 0;
    const Rect first = area.w > area.h - headings
                           ? cut_left(&area, (area.w - PANEL_GAP) / 2, PANEL_GAP)
                           : cut_top(&area, (area.h - PANEL_GAP) / 2, PANEL_GAP);
    draw_runner(&views[0], first, runner_ink(views[0].theme, 0));
    const int firsts = picture->hotspots.count;
    draw_runner(&views[1], area, runner_ink(views[0].theme, 1));
    for (int i = firsts; i < picture->hotspots.count; i++)
        picture->hotspots.items[i].is_rivals = true;
}

void draw_race_boards(Picture *picture, const Scene *scene, Rect area, double text_size) {
    View views[RUNNERS];
    make_views(views, picture, scene,
               scene->look.layout == LAYOUT_BARE ? DETAIL_BARE : DETAIL_BOARD);
    views[0].text_size = views[1].text_size = text_size;
    draw_runners(views, area);
}

void draw_race(Picture *picture, const Scene *scene, Rect area) {
    View views[RUNNERS];
    make_views(views, picture, scene, DETAIL_PANELS);
    const bool is_bare = scene->look.layout == LAYOUT_BARE;
    const bool is_phone = scene->pane != PANE_ALL;
    /* A phone has the chart with its map, but a slide has no tabs to reach that by. */
    const double chart = race_chart_height(views, area.w);
    if (!is_bare && (!is_phone || (scene_is_slide(scene) && area.h >= chart + LEAST_BOARDS_HEIGHT)))
        draw_chart(views, cut_bottom(&area, chart, PANEL_GAP));
    if (is_bare || is_phone)
        draw_race_boards(picture, scene, area, views[0].text_size);
    else
        draw_runners(views, area);
}
