#include "app/viewer/viewer.h"

#include <string.h>

#include "app/viewer/dialogs/export.h"
#include "app/viewer/everywhere.h"
#include "app/viewer/model/offers.h"
#include "app/viewer/modes/start.h"
#include "app/viewer/screen/screen.h"

static const double POLL_SECONDS = 0.08;

struct Viewer {
    Desk desk;
    Screen screen;
    bool is_unpainted; /* the picture was composed for a click, and the host has yet to see it */
};

Viewer *viewer_open(Host *host, Picture *picture, const Look *look, const Opening *opening,
                    uint64_t seed, Error *error) {
    const Opening first = {.source.example = example_at(0)};
    Viewer *viewer = calloc(1, sizeof *viewer);
    if (viewer) {
        viewer->desk = (Desk){host,          .ui.picture = picture,
                              .rng = {seed}, .controls = CONTROLS_EVERYWHERE,
                              .look = *look, .pane = PANE_STAGE};
        viewer->screen = (Screen){MIN_SIDE, MIN_SIDE, 1, .pointer.at = NOWHERE_ON_SCREEN};
        if (watching_open(&viewer->desk, opening ? opening : &first))
            return viewer;
        desk_free_closed(&viewer->desk);
    } else if (opening) {
        reading_free(opening->source.reading);
    }
    free(viewer);
    give_up(error, E_NO_MEMORY);
    return NULL;
}

void viewer_close(Viewer *viewer) {
    if (!viewer)
        return;
    Desk *desk = &viewer->desk;
    if (desk->export)
        desk->host->close_task(desk->host, desk->export);
    mode_close(desk->bottom, 0);
    desk_free_closed(desk);
    free(desk->export_form);
    free(desk->ui.widgets.items);
    free(viewer);
}

void viewer_show_start(Viewer *viewer) {
    if (!start_is_on_show(&viewer->desk))
        toggle_start(viewer->desk.top, 0);
}

void viewer_show_lesson(Viewer *viewer, Lesson lesson, const LessonOrigin *origin, int slide) {
    open_lesson(&viewer->desk, lesson, origin, slide);
}

bool viewer_show_built_in(Viewer *viewer, const char *name, int slide) {
    return open_built_in_lesson(&viewer->desk, name, slide);
}

void viewer_show_diagram(Viewer *viewer, const Diagram *diagram) {
    Desk *desk = &viewer->desk;
    const Scene scene = mode_scene(desk->bottom);
    desk->swaps_map = diagram == presenter_of(scene.trace->method)->map_diagram;
    if (desk->swaps_map)
        return;
    Lesson lesson = {.title = strdup(scene_heading(&scene).text)};
    Block *block = malloc(sizeof *block);
    char *heading = strdup("");
    if (!block || !heading || !list_push(&lesson.slides, (Slide){heading, .block = block})) {
        free(heading);
        free(block);
        lesson_free(&lesson);
        desk_lacks_memory(desk);
        return;
    }
    *block =
        (Block){desk->bottom->document->saved, .method = scene.trace->method, .diagram = diagram,
                .look = {.layout = LAYOUT_FIGURE, .fits = true}, .hold = HOLD_AUTO};
    open_lesson(desk, lesson, &(LessonOrigin){.built_in = ""}, 0);
}

void viewer_show_puzzle(Viewer *viewer, const Opening *opening) {
    watching_offer(&viewer->desk, opening);
}

void viewer_complain(Viewer *viewer, const Error *error) {
    desk_complain(&viewer->desk, error);
}

void viewer_resize(Viewer *viewer, int width, int height, double density) {
    Screen *screen = &viewer->screen;
    screen->width = max_int(MIN_SIDE, width);
    screen->height = max_int(MIN_SIDE, height);
    screen->density = density;
    viewer->desk.needs_drawing = true;
}

/* A click or a Tab is judged against what is on show now, even if no frame has been painted since
 * the last event changed it. */
static void compose(Viewer *viewer) {
    if (!viewer->desk.needs_drawing)
        return;
    draw_screen(&viewer->desk, &viewer->screen);
    viewer->desk.needs_drawing = false;
    viewer->is_unpainted = true;
}

static bool field_takes(Desk *desk, TextField *field, Key key) {
    if (field->composing.text[0])
        return true; /* the input method is at work */
    if (key.control && key.code == 'c')
        desk->host->copy(desk->host, field->value.text);
    else if (key.control && key.code == 'v')
        desk->host->ask_to_paste(desk->host);
    else if (key.control || key.code < ' ' || key.code > '~') /* the rest come as text */
        return field_take_key(field, key);
    return true;
}

static bool take_key(Viewer *viewer, Key key) {
    Desk *desk = &viewer->desk;
    Mode *top = desk->top;
    Focus *focus = &viewer->screen.focus;
    const bool had_error = desk->notice.is_error;
    if (had_error)
        desk->notice = (Notice){0};
    if ((had_error && key.code == KEY_ESCAPE) || (top->field && field_takes(desk, top->field, key)))
        return true;
    if (focus->is_on || key.code == KEY_TAB)
        compose(viewer);
    const bool had_focus = focus->is_on;
    if (had_focus && focus_takes_key(focus, desk, key))
        return true;
    if (top->type->take_key && top->type->take_key(top, key))
        return true;
    if (!had_focus && focus_takes_key(focus, desk, key))
        return true;
    const Action offer = offer_for_key(top, key);
    act(offer);
    return offer.run;
}

static Point in_units(const Viewer *viewer, Point pixels) {
    const double scale = viewer->desk.ui.picture->scale;
    return (Point){pixels.x / scale, pixels.y / scale};
}

static bool take_pointer(Viewer *viewer, const UserEvent *event) {
    Desk *desk = &viewer->desk;
    Pointer *pointer = &viewer->screen.pointer;
    if (event->kind != USER_POINTS || !viewer->desk.ui.theme)
        compose(viewer);
    const Point at = in_units(viewer, event->at);
    if (event->kind == USER_ZOOMS)
        return pointer->grip == GRIP_NONE &&
               zoom_at(desk, at, event->doublings, in_units(viewer, event->shift));
    if (event->kind == USER_PRESSES) {
        viewer->screen.focus = (Focus){0};
        if (desk->notice.is_error)
            desk->notice = (Notice){0};
        pointer_press(pointer, desk, at);
    } else if (event->kind == USER_RELEASES) {
        pointer_release(pointer, desk, at);
    } else if (event->kind == USER_POINTS) {
        pointer_move(pointer, desk, at);
    } else {
        pointer_let_go(pointer, desk);
        pointer->at = NOWHERE_ON_SCREEN;
    }
    return true;
}

static bool take_event(Viewer *viewer, const UserEvent *event) {
    Desk *desk = &viewer->desk;
    TextField *field = desk->top->field;
    switch (event->kind) {
    case USER_KEY:
        return take_key(viewer, event->key);
    case USER_COMPOSES:
        if (field)
            field->composing = phrase_printf("%s", event->bytes);
        return field;
    case USER_TYPES:
    case USER_PASTES:
        if (field)
            field_type(field, event->bytes);
        else if (event->kind == USER_PASTES)
            bring_in(desk, event->bytes, event->size, NULL);
        return true;
    case USER_DROPS:
        bring_in(desk, event->bytes, event->size, event->name);
        return true;
    case USER_QUITS:
        quit(desk->top, 0);
        return true;
    default:
        return take_pointer(viewer, event);
    }
}

/* From the bottom up, as a mode may close those above it. */
static void advance_modes(Desk *desk, double seconds) {
    for (Mode *mode = desk->bottom; mode;) {
        if (mode->type->advance)
            desk->needs_drawing |= mode->type->advance(mode, seconds);
        Mode *above = mode == desk->top ? NULL : desk->top;
        while (above && above->below != mode)
            above = above->below;
        mode = above;
    }
}

static bool shows_a_search(const Mode *mode) {
    return mode->playback && !mode->type->is_dialog;
}

/* What was held or in focus belongs to the mode that was on top, unless the same board and timeline
 * are still there. */
static void settle(Viewer *viewer, const Mode *was_on_top) {
    Desk *desk = &viewer->desk;
    Screen *screen = &viewer->screen;
    if (desk->top != was_on_top) {
        const bool is_alike = shows_a_search(desk->top) && shows_a_search(was_on_top);
        if (!is_alike || screen->pointer.grip != GRIP_WIDGET)
            pointer_let_go(&screen->pointer, desk);
        if (!is_alike)
            screen->focus = (Focus){0};
    }
    desk_free_closed(desk);
}

bool viewer_handle(Viewer *viewer, const UserEvent *event) {
    Desk *desk = &viewer->desk;
    const Mode *top = desk->top;
    const bool is_used = take_event(viewer, event);
    desk->needs_drawing |= event->kind != USER_POINTS && (is_used || event->kind == USER_KEY);
    advance_modes(desk, 0);
    settle(viewer, top);
    return is_used;
}

static bool has_fading_notice(const Desk *desk) {
    return desk->notice.text.text[0] && !desk->notice.is_error;
}

void viewer_advance(Viewer *viewer, double seconds) {
    Desk *desk = &viewer->desk;
    const Mode *top = desk->top;
    if (has_fading_notice(desk)) {
        desk->notice.seconds_left -= seconds;
        if (desk->notice.seconds_left <= 0)
            desk_notify(desk, (Phrase){""}, false);
    }
    advance_modes(desk, seconds);
    desk->needs_drawing |= desk->export != NULL;
    watch_export(desk);
    settle(viewer, top);
}

double viewer_patience(const Viewer *viewer) {
    const Desk *desk = &viewer->desk;
    double least = desk->export ? POLL_SECONDS : HUGE_VAL;
    if (has_fading_notice(desk))
        least = fmin(least, desk->notice.seconds_left);
    for (const Mode *mode = desk->top; mode; mode = mode->below) {
        if (mode->type->patience)
            least = fmin(least, mode->type->patience(mode));
    }
    return least;
}

bool viewer_draw(Viewer *viewer) {
    compose(viewer);
    const bool is_new = viewer->is_unpainted;
    viewer->is_unpainted = false;
    return is_new;
}

Phrase viewer_title(const Viewer *viewer) {
    const Mode *mode = desk_foremost(&viewer->desk);
    return mode->type->title(mode);
}

Phrase viewer_speech(const Viewer *viewer) {
    const Desk *desk = &viewer->desk;
    if (desk->notice.text.text[0])
        return desk->notice.text;
    const Mode *mode = desk->top->type->speak ? desk->top : desk_foremost(desk);
    if (mode->type->speak)
        return mode->type->speak(mode);
    const Scene scene = mode_scene(mode);
    const Narration told = scene_narration(&scene);
    Phrase speech = unstyled(told.what.text);
    phrase_join(&speech, " ", unstyled(told.why.text).text);
    return speech;
}

Phrase viewer_focus_name(const Viewer *viewer) {
    return focus_name(&viewer->screen.focus, &viewer->desk);
}

bool viewer_field(const Viewer *viewer, Rect *out) {
    const TextField *field = viewer->desk.top->field;
    const double scale = viewer->desk.ui.picture->scale;
    if (field)
        *out = (Rect){field->drawn_at.x * scale, field->drawn_at.y * scale,
                      field->drawn_at.w * scale, field->drawn_at.h * scale};
    return field;
}

bool viewer_would_drag(const Viewer *viewer, Point at) {
    return is_draggable(&viewer->desk, in_units(viewer, at));
}

Desk *viewer_desk(const Viewer *viewer) {
    return (Desk *)&viewer->desk;
}
