#include "render/scene/view.h"

#include "render/scene/puzzle_view.h"

static Grain covered_grain(const Trace *trace, Grain asked, EventKind event) {
    if (asked == GRAIN_ROW && event_names_cell(trace, event))
        return GRAIN_ROW;
    return asked >= GRAIN_ATTEMPT && event == EVENT_VERDICT ? GRAIN_ATTEMPT : GRAIN_STEP;
}

static int64_t position_before(const View *view) {
    if (view->grain == GRAIN_ROW)
        return grain_previous(view->trace, GRAIN_ROW, view->now.position);
    if (view->grain == GRAIN_STEP)
        return max_int64(0, view->now.position - 1);
    const int64_t first = trace_attempt_span(view->trace, view->now.attempt).first;
    return view->puzzle->resets_each_attempt ? first : first - 1;
}

static void play_by_hand(View *view, const HandPlay *play) {
    view->before = play->before;
    view->now = play->now;
    view->grain = GRAIN_STEP;
    view->is_end = false;
}

void view_make(View *view, Picture *picture, const Scene *scene, const Trace *trace,
               Detail detail) {
    view->picture = picture;
    view->scene = scene;
    view->theme = &THEMES[scene->look.theme];
    view->puzzle = puzzle_view_of(trace->puzzle.type);
    view->presenter = presenter_of(trace->method);
    view->trace = trace;
    view->survey = trace_survey(trace);
    view->extent = trace_extent(trace);
    view->language = scene->look.language;
    view->detail = detail;
    const bool is_close = scene->look.layout == LAYOUT_FULL || scene->pane != PANE_ALL;
    view->text_size = is_close ? CLOSE_TEXT_SIZE : FIGURE_TEXT_SIZE;

    if (scene->diagram && scene->diagram->beats > 0) {
        view->beat = (int)clamp_int64(scene->position, 1, scene->diagram->beats);
        view->phase = clamp(scene->phase, 0, 1);
        view->grain = GRAIN_STEP;
        view->is_end = false;
        trace_seek(trace, 0, &view->now);
        view->before = view->now;
        return;
    }
    view->beat = 0;
    /* In a race, the one that has finished waits. */
    const int64_t position = min_int64(scene->position, view->extent.steps);
    view->phase = position < scene->position || position == 0 ? 1 : clamp(scene->phase, 0, 1);
    view->is_end = position == view->extent.steps && view->survey && !trace->is_detour;
    trace_seek(trace, position, &view->now);
    view->grain = scene->quiz ? GRAIN_STEP : covered_grain(trace, scene->grain, view->now.event);
    trace_seek(trace, position_before(view), &view->before);
    if (scene->by_hand) {
        view->phase = scene->phase;
        play_by_hand(view, scene->by_hand);
    }
}

Phrase figure(int64_t number) {
    return phrase_number(number, NUMBERS_TYPESET);
}

Phrase pair_text(int row, int col) {
    return phrase_printf("(%s, %s)", figure(row).text, figure(col).text);
}

/* A total that is too long to stand beside the count goes in the label. */
static Fact count_attempts(const View *view, const Wording *out_of, int64_t total) {
    enum { LONG_TOTAL = 10000 };
    const Phrase label = SAY(view, L_ATTEMPT);
    if (view->trace->is_detour || view->scene->by_hand)
        return (Fact){label, {"–"}};
    const int64_t begun = view->now.attempt ? view->now.attempt
                                            : trace_attempts_ended(view->trace, view->now.position);
    if (total == 0)
        return (Fact){label, figure(begun)};
    if (total >= LONG_TOTAL)
        return (Fact){SAY(view, L_ATTEMPT_OF, SAY(view, out_of, total).text), figure(begun)};
    return (Fact){label, phrase_printf("%s %s", figure(begun).text, SAY(view, out_of, total).text)};
}

Fact attempt_fact(const View *view) {
    return count_attempts(view, L_OUT_OF, view->extent.is_final ? view->extent.attempts : 0);
}

Fact attempt_fact_of_at_most(const View *view, int64_t most) {
    return count_attempts(view, L_OUT_OF_AT_MOST, most);
}

Lattice view_through_camera(const View *view, Lattice automatic, Rect area) {
    const Camera camera = view->scene->camera;
    const double zoom = exp2(camera.zoom);
    const Point centre = rect_centre(area);
    picture_add_hotspot(view->picture, (Hotspot){.kind = HOT_STAGE, .rect = area});
    return (Lattice){{centre.x + (automatic.origin.x - centre.x) * zoom + camera.pan.x,
                      centre.y + (automatic.origin.y - centre.y) * zoom + camera.pan.y},
                     automatic.cell * zoom};
}
