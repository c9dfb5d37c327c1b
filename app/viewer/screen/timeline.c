#include "app/viewer/screen/bars.h"
#include "solver/run/clues.h"

enum { KNOB_RADIUS = 8, SNAP_DISTANCE = 5 };

static Rect track_of(const Mode *mode) {
    const Rect area = mode->playback->timeline;
    return (Rect){area.x + KNOB_RADIUS, area.y + 19, area.w - 2 * KNOB_RADIUS, 6};
}

static double x_of(const Mode *mode, int64_t position) {
    const Rect track = track_of(mode);
    return track.x + track.w * (double)position /
                         (double)max_int64(1, traces_steps(playback_traces(mode->playback)));
}

static void consider_snap(const Mode *mode, int64_t position, double x, double *nearest,
                          int64_t *best) {
    const double distance = fabs(x_of(mode, position) - x);
    if (distance < *nearest && position <= traces_steps(playback_traces(mode->playback))) {
        *nearest = distance;
        *best = position;
    }
}

/* The position that a point stands for. Above the line, it snaps to a near solution, clue or mark.
 */
static int64_t position_at(const Mode *mode, Point at) {
    const Rect track = track_of(mode);
    const TracePair traces = playback_traces(mode->playback);
    int64_t position =
        llround(clamp((at.x - track.x) / track.w, 0, 1) * (double)traces_steps(traces));
    if (at.y >= track.y - 2)
        return position;
    const Survey *survey = trace_survey(traces.trace);
    const SavedPuzzle *saved = &mode->document->saved;
    double nearest = SNAP_DISTANCE;
    for (int i = 0; survey && i < survey->listed; i++)
        consider_snap(mode, survey->solutions[i].step, at.x, &nearest, &position);
    const Run *run = traces.trace->run;
    for (int i = 0; run && i < run->clues.count; i++)
        consider_snap(mode, run->clues.items[i].step, at.x, &nearest, &position);
    for (int i = 0;
         document_marks_suit(mode->document, marked_trace(mode)) && i < saved->mark_count; i++)
        consider_snap(mode, saved->marks[i], at.x, &nearest, &position);
    return position;
}

static void draw_solutions(Mode *mode, const Survey *survey) {
    Picture *picture = mode->viewer->ui.picture;
    const Theme *theme = mode->viewer->ui.theme;
    const double top = track_of(mode).y - 12;
    double last_x = -1;
    for (int i = 0; i < survey->listed; i++) {
        const double x = x_of(mode, survey->solutions[i].step);
        if (x >= last_x + 1.5)
            draw_box(picture, (Rect){(last_x = x) - 1, top, 2, 8}, 0, theme->good);
    }
    const Solution *answer = survey_answer(survey);
    if (answer) {
        const Point centre = {x_of(mode, answer->step), top + 1};
        draw_disc(picture, centre, 7.5, theme->good);
        draw_symbol(picture, SYMBOL_CHECK, centre, 9, theme->on_ink);
    }
}

static void draw_clues(Mode *mode, const Run *run) {
    const Ui *ui = &mode->viewer->ui;
    for (int i = run->clues.count - 1; i >= 0; i--) {
        const Point centre = {x_of(mode, run->clues.items[i].step), track_of(mode).y - 11};
        draw_disc(ui->picture, centre, 8, ui->theme->bad);
        draw_label(ui->picture, centre, figure(i + 1).text,
                   centred(pen(FONT_BOLD, 13, ui->theme->on_ink)));
    }
}

static void follow_pointer(Mode *mode, int64_t unused) {
    (void)unused;
    mode->viewer->follows_pointer = follow_pointer;
    mode->playback->waiting = (Action){0};
    player_jump(&mode->playback->player, position_at(mode, mode->viewer->ui.pointer));
}

void draw_timeline(Mode *mode, Rect area) {
    Ui *ui = &mode->viewer->ui;
    mode->playback->timeline = area;
    const Widget widget = {action_of(mode->playback->owner, follow_pointer, 0),
                           .kind = WIDGET_TIMELINE};
    if (ui_claim(ui, area, widget_named(widget, WORD(ui, T_TIMELINE))))
        ui->tip = SAY(ui, T_STEP, position_at(mode, ui->pointer));
    const TracePair traces = playback_traces(mode->playback);
    const Rect track = track_of(mode);
    const double x = x_of(mode, mode->playback->player.position);
    draw_progress(ui, track, (x - track.x) / track.w);
    if (traces.trace->run)
        draw_clues(mode, traces.trace->run);
    else if (trace_survey(traces.trace))
        draw_solutions(mode, trace_survey(traces.trace));
    if (traces.rival && trace_survey(traces.rival))
        draw_solutions(mode, trace_survey(traces.rival));
    const SavedPuzzle *saved = &mode->document->saved;
    for (int i = 0;
         document_marks_suit(mode->document, marked_trace(mode)) && i < saved->mark_count; i++) {
        if (saved->marks[i] <= traces_steps(traces))
            draw_symbol(ui->picture, SYMBOL_FLAG,
                        (Point){x_of(mode, saved->marks[i]), track.y - 10}, 15, ui->theme->key);
    }
    draw_disc(ui->picture, (Point){x, rect_centre(track).y}, KNOB_RADIUS, ui->theme->text);
}
