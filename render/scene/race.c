#include "render/scene/race.h"

#include "render/scene/code/panel.h"
#include "render/scene/panels.h"

enum { RUNNERS = 2, CHART_HEIGHT = 168 };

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
    draw_text(picture, cut_left(&row, 72, 0), view->trace->method->name, pen(FONT_CODE, 15, ink));
    draw_text(picture, cut_right(&row, rect_right(row) - rect_right(scale) - 14, 0), number.text,
              counting(flush_right(pen(FONT_BOLD, 16, view->theme->text))));
}

static void draw_scale(const View *view, Rect scale, Rect labels, int decades) {
    static const char *const POWERS[] = {"1",   "10",  "100", "10³", "10⁴", "10⁵",
                                         "10⁶", "10⁷", "10⁸", "10⁹", "10¹⁰"};
    const int stride = scale.w / decades < 34 ? 2 : 1;
    for (int i = 0; i <= decades && i < COUNT_OF(POWERS); i++) {
        const double x = scale.x + 4 + scale.w * i / decades;
        draw_box(view->picture, (Rect){x - 0.5, scale.y, 1, scale.h}, 0, view->theme->line);
        if (i % stride == 0)
            draw_label(view->picture, (Point){x, rect_centre(labels).y}, POWERS[i],
                       centred(pen(FONT_REGULAR, 13, view->theme->muted)));
    }
}

static void draw_chart(const View views[RUNNERS], Rect area) {
    const View *first = &views[0];
    const Pen label = pen(FONT_BOLD, 15, first->theme->muted);
    Rect inside = draw_panel(first, area);
    Rect labels = cut_bottom(&inside, 18, 2);
    Rect names = cut_left(&inside, 80, 0);
    Rect scale = inside;
    cut_left(&scale, 76, 0);
    cut_right(&scale, fmin(280, inside.w * 0.36), 0);
    const int64_t longest = max_int64(views[0].extent.steps, views[1].extent.steps);
    const int decades = max_int(1, (int)ceil(log10((double)longest)));
    draw_scale(first, scale, labels, decades);
    draw_text(first->picture, cut_left(&labels, 140, 0), SAY(first, L_LOG_SCALE).text,
              pen(FONT_REGULAR, 13, first->theme->muted));

    const double height = (inside.h - 8) / (2 * RUNNERS);
    for (int steps = 0; steps <= 1; steps++) {
        draw_text(first->picture, cut_top(&names, RUNNERS * height, 8),
                  SAY(first, steps ? L_STEPS : L_ATTEMPTS).text, label);
        for (int i = 0; i < RUNNERS; i++)
            draw_bar(&views[i], cut_top(&inside, height, i * 8), scale, decades, steps,
                     runner_ink(first->theme, i));
    }
}

static void draw_runner(const View *view, Rect area, Color ink) {
    const Layout layout = view->scene->look.layout;
    Rect header = rect_inset(cut_top(&area, 28, 4), 6, 0);
    const Phrase status = view->is_end ? SAY(view, L_FINISHED, view->extent.steps)
                                       : SAY(view, L_STEP_OF, view->now.position,
                                             total_text(view, view->extent.steps).text);
    draw_text(view->picture, cut_left(&header, 110, 0), view->trace->method->name,
              pen(FONT_BOLD, 22, ink));
    draw_text(view->picture, header, status.text,
              counting(flush_right(pen(FONT_REGULAR, 16, view->theme->muted))));
    if (layout != LAYOUT_BOARD)
        draw_narration(view, cut_bottom(&area, area.h > 380 ? 112 : 92, 8), 20);
    if (layout == LAYOUT_FULL && area.w > 2.1 * area.h)
        draw_code_panel(view, cut_right(&area, area.w * 0.36, 8));
    draw_stage_panel(view, area);
}

static Rect cut_half(Rect *area, double gap) {
    return area->w > area->h ? cut_left(area, (area->w - gap) / 2, gap)
                             : cut_top(area, (area->h - gap) / 2, gap);
}

void draw_race(Picture *picture, const Scene *scene, Rect area) {
    View views[RUNNERS];
    make_views(views, picture, scene, DETAIL_PANELS);
    draw_chart(views, cut_bottom(&area, clamp(area.h * 0.2, 128, CHART_HEIGHT), PANEL_GAP));
    const Rect first = cut_half(&area, PANEL_GAP);
    draw_runner(&views[0], first, runner_ink(views[0].theme, 0));
    const int firsts = picture->hotspots.count;
    draw_runner(&views[1], area, runner_ink(views[0].theme, 1));
    for (int i = firsts; i < picture->hotspots.count; i++)
        picture->hotspots.items[i].is_rivals = true;
}

void draw_race_boards(Picture *picture, const Scene *scene, Rect area) {
    View views[RUNNERS];
    make_views(views, picture, scene, DETAIL_BOARD);
    draw_stage_panel(&views[0], cut_left(&area, (area.w - 6) / 2, 6));
    draw_stage_panel(&views[1], area);
}

Narration race_narration(const Scene *scene) {
    View views[RUNNERS];
    make_views(views, NULL, scene, DETAIL_BOARD);
    Narration both = {.what = SAY(views, L_RACE, scene->trace->method->name,
                                  scene->rival->method->name, scene->position)};
    for (int i = 0; i < RUNNERS; i++) {
        phrase_join(&both.why, " ", views[i].trace->method->name);
        phrase_join(&both.why, ": ", view_narration(&views[i]).what.text);
    }
    both.brief = both.why;
    return both;
}
