#include "render/scene/view.h"

#include "solver/clocks/rules.h"

static const Presenter *const PRESENTERS[METHOD_COUNT] = {
    &PRESENT_OFFSETS, &PRESENT_PADDED, &PRESENT_BITMASK, &PRESENT_CHASE, &PRESENT_ALGEBRA,
};

static const Presenter *presenter_of(const Method *method) {
    int index = METHOD_COUNT - 1;
    while (index > 0 && PRESENTERS[index]->method != method)
        index--;
    return PRESENTERS[index];
}

static Grain covered_grain(Grain asked, EventKind event) {
    if (asked == GRAIN_ROW && event_names_cell(event))
        return GRAIN_ROW;
    return asked >= GRAIN_ATTEMPT && event == EVENT_VERDICT ? GRAIN_ATTEMPT : GRAIN_STEP;
}

static int64_t position_before(const View *view) {
    if (view->grain == GRAIN_ROW)
        return grain_previous(view->trace, GRAIN_ROW, view->now.position);
    if (view->grain == GRAIN_STEP)
        return max_int64(0, view->now.position - 1);
    /* A key comes from where it last lay. Hands start from the board as given. */
    const int64_t first = trace_attempt_span(view->trace, view->now.attempt).first;
    return view->trace->puzzle.kind == PUZZLE_LOCK ? first - 1 : first;
}

static void play_by_hand(View *view, const HandPlay *play) {
    const int size = view->trace->puzzle.board.size;
    view->now = (Snapshot){.position = view->now.position, .event = EVENT_TURN, .cell = play->last};
    view->now.clocks =
        (ClocksState){.hands = play->hands, .turns = play->turns, .cells_turned = size * size};
    for (int i = 0; i < size * size; i++)
        view->now.clocks.total += play->turns.rows[i / size].at[i % size];
    view->before = view->now;
    clocks_turn(&view->before.clocks.hands, size, play->last, QUARTERS - 1);
    view->grain = GRAIN_STEP;
    view->is_end = false;
}

void view_make(View *view, Picture *picture, const Scene *scene, const Trace *trace,
               Detail detail) {
    view->picture = picture;
    view->scene = scene;
    view->theme = &THEMES[scene->look.theme];
    view->presenter = presenter_of(trace->method);
    view->trace = trace;
    view->survey = trace_survey(trace);
    view->extent = trace_extent(trace);
    view->language = scene->look.language;
    view->detail = detail;

    /* In a race, the one that has finished waits. */
    const int64_t position = min_int64(scene->position, view->extent.steps);
    view->phase = position < scene->position || position == 0 ? 1 : clamp(scene->phase, 0, 1);
    view->is_end = position == view->extent.steps && view->survey && !trace->is_detour;
    trace_seek(trace, position, &view->now);
    view->grain = covered_grain(scene->grain, view->now.event);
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

Fact attempt_fact(const View *view) {
    Fact fact = {SAY(view, L_ATTEMPT), {"–"}};
    if (!view->trace->is_detour && !view->scene->by_hand) {
        const int64_t begun = view->now.attempt
                                  ? view->now.attempt
                                  : trace_attempts_ended(view->trace, view->now.position);
        fact.value = figure(begun);
        if (view->extent.attempts >= 100000) /* too long for one line */
            fact.label = SAY(view, L_ATTEMPT_OF, view->extent.attempts);
        else
            phrase_join(&fact.value, " / ",
                        view->extent.is_final ? figure(view->extent.attempts).text : "…");
    }
    return fact;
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
