#include "app/window/timeline.h"

#include "app/window/pointer.h"

enum { KNOB_RADIUS = 8, SNAP_DISTANCE = 5 };

static Rect track_of(const App *app) {
    const Rect area = app->timeline;
    return (Rect){area.x + KNOB_RADIUS, rect_bottom(area) - KNOB_RADIUS - 3,
                  area.w - 2 * KNOB_RADIUS, 6};
}

static double x_of(const App *app, int64_t position) {
    const Rect track = track_of(app);
    return track.x +
           track.w * (double)position / (double)max_int64(1, lineup_steps(app_lineup(app)));
}

static void consider_snap(const App *app, int64_t position, double x, double *nearest,
                          int64_t *best) {
    const double distance = fabs(x_of(app, position) - x);
    if (distance < *nearest && position <= lineup_steps(app_lineup(app))) {
        *nearest = distance;
        *best = position;
    }
}

int64_t timeline_position(const App *app, Point at) {
    const Rect track = track_of(app);
    const Lineup lineup = app_lineup(app);
    int64_t position =
        llround(clamp((at.x - track.x) / track.w, 0, 1) * (double)lineup_steps(lineup));
    if (at.y >= track.y - 2)
        return position;
    const Survey *survey = trace_survey(lineup.trace);
    const SavedPuzzle *saved = &app->document.saved;
    double nearest = SNAP_DISTANCE;
    for (int i = 0; survey && i < survey->listed; i++)
        consider_snap(app, survey->solutions[i].step, at.x, &nearest, &position);
    for (int i = 0; app_shows_marks(app) && i < saved->mark_count; i++)
        consider_snap(app, saved->marks[i], at.x, &nearest, &position);
    return position;
}

static void draw_solutions(App *app, const Survey *survey) {
    Picture *picture = app->ui.picture;
    const Theme *theme = app->ui.theme;
    const double top = track_of(app).y - 12;
    double last_x = -1;
    for (int i = 0; i < survey->listed; i++) {
        const double x = x_of(app, survey->solutions[i].step);
        if (x >= last_x + 1.5)
            draw_box(picture, (Rect){(last_x = x) - 1, top, 2, 8}, 0, theme->good);
    }
    const Solution *answer = survey_answer(survey);
    if (answer) {
        const Point centre = {x_of(app, answer->step), top + 1};
        draw_disc(picture, centre, 7.5, theme->good);
        draw_symbol(picture, SYMBOL_CHECK, centre, 9, theme->on_ink);
    }
}

void draw_timeline(App *app, Rect area) {
    Ui *ui = &app->ui;
    app->timeline = area;
    ui_claim(ui, area, (Widget){.action = {.run = grip_timeline}});
    const Lineup lineup = app_lineup(app);
    const Rect track = track_of(app);
    const double x = x_of(app, app->player.position);
    draw_progress(ui, track, (x - track.x) / track.w);
    if (trace_survey(lineup.trace))
        draw_solutions(app, trace_survey(lineup.trace));
    const SavedPuzzle *saved = &app->document.saved;
    for (int i = 0; app_shows_marks(app) && i < saved->mark_count; i++) {
        if (saved->marks[i] <= lineup_steps(lineup))
            draw_symbol(ui->picture, SYMBOL_FLAG, (Point){x_of(app, saved->marks[i]), track.y - 10},
                        15, ui->theme->key);
    }
    draw_disc(ui->picture, (Point){x, rect_centre(track).y}, KNOB_RADIUS, ui->theme->text);
}
