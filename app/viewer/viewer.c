#include "app/viewer/viewer.h"

#include <string.h>

#include "app/viewer/controls/controls.h"
#include "app/viewer/dialogs/dialogs.h"
#include "app/viewer/dialogs/export_form.h"
#include "app/viewer/model/offers.h"
#include "app/viewer/modes/modes.h"
#include "app/viewer/screen/screen.h"

static const double POLL_SECONDS = 0.08;

Viewer *viewer_open(Host *host, Picture *picture, const Look *look, const Opening *opening,
                    uint64_t seed, Error *error) {
    const Opening first = {.source.example = example_at(0)};
    Viewer *viewer = calloc(1, sizeof *viewer);
    Screen *screen = malloc(sizeof *screen);
    if (viewer && screen) {
        *screen = (Screen){MIN_SIDE, MIN_SIDE, 1, .pointer.at = NOWHERE_ON_SCREEN};
        *viewer = (Viewer){host,
                           screen,
                           .ui.picture = picture,
                           .rng = {seed},
                           .controls = CONTROLS_EVERYWHERE,
                           .look = *look,
                           .pane = PANE_STAGE};
        if (watching_open(viewer, opening ? opening : &first))
            return viewer;
        modes_free_closed(viewer);
    } else if (opening) {
        reading_free(opening->source.reading);
    }
    free(screen);
    free(viewer);
    give_up(error, E_NO_MEMORY);
    return NULL;
}

void viewer_close(Viewer *viewer) {
    if (!viewer)
        return;
    if (viewer->export)
        viewer->host->close_task(viewer->host, viewer->export);
    mode_close(viewer->bottom, 0);
    modes_free_closed(viewer);
    free(viewer->screen);
    if (viewer->export_form)
        field_free(&viewer->export_form->destination);
    free(viewer->export_form);
    viewer_forget_all(viewer);
    for (int i = 0; i < viewer->other_tabs.count; i++)
        document_close(&viewer->other_tabs.items[i].document);
    free(viewer->other_tabs.items);
    free(viewer->ui.widgets.items);
    free(viewer);
}

void viewer_show_start(Viewer *viewer) {
    if (!start_is_on_show(viewer))
        toggle_start(viewer->top, 0);
}

void viewer_show_lesson(Viewer *viewer, Lesson lesson, const LessonOrigin *origin, int slide) {
    open_lesson(viewer, lesson, origin, slide);
}

void viewer_show_diagram(Viewer *viewer, const Diagram *diagram) {
    const Scene scene = mode_scene(viewer->bottom);
    viewer->swaps_map = diagram == presenter_of(scene.trace->method)->map_diagram;
    if (viewer->swaps_map)
        return;
    Lesson lesson = {.title = strdup(scene_label(&scene).text)};
    Block *block = malloc(sizeof *block);
    char *heading = strdup("");
    if (!block || !heading || !list_push(&lesson.slides, (Slide){heading, .block = block})) {
        free(heading);
        free(block);
        lesson_free(&lesson);
        viewer_lacks_memory(viewer);
        return;
    }
    *block = (Block){{.puzzle = scene.trace->puzzle},
                     .method = scene.trace->method,
                     .diagram = diagram,
                     .look = {.layout = LAYOUT_FIGURE, .fits = true},
                     .hold = HOLD_AUTO};
    open_lesson(viewer, lesson, &(LessonOrigin){.built_in = ""}, 0);
}

void viewer_resize(Viewer *viewer, int width, int height, double density) {
    Screen *screen = viewer->screen;
    screen->width = max_int(MIN_SIDE, width);
    screen->height = max_int(MIN_SIDE, height);
    screen->density = density;
    viewer->needs_drawing = true;
}

/* A click or a Tab is judged against what is on show now, even if no frame has been painted since
 * the last event changed it. */
static void compose(Viewer *viewer) {
    if (!viewer->needs_drawing)
        return;
    draw_screen(viewer, viewer->screen);
    viewer->needs_drawing = false;
    viewer->is_unpainted = true;
    viewer->pictures++;
}

static bool field_takes(Viewer *viewer, TextField *field, Key key) {
    if (field->composing.text[0])
        return true; /* the input method is at work */
    if (key.control && key.code == 'c')
        viewer->host->copy(viewer->host, field_text(field));
    else if (key.control && key.code == 'v')
        viewer->host->ask_to_paste(viewer->host);
    else if (key.control || key.code < ' ' || key.code > '~') /* the rest come as text */
        return field_take_key(field, key);
    return true;
}

static bool take_key(Viewer *viewer, Key key) {
    Mode *top = viewer->top;
    TextField *field = viewer_typing(viewer);
    const bool had_error = viewer->notice.is_error;
    viewer->screen->latest_click = (Click){0};
    if (had_error)
        viewer->notice = (Notice){0};
    if ((had_error && key.code == KEY_ESCAPE) || (field && field_takes(viewer, field, key)))
        return true;
    if (top->focus.is_on || key.code == KEY_TAB)
        compose(viewer);
    const bool had_focus = top->focus.is_on;
    if (had_focus && focus_takes_key(viewer, key))
        return true;
    if (top->type->take_key && top->type->take_key(top, key)) {
        /* The mode has a cursor of its own, which the next Enter is meant for. */
        top->focus = top->focus.field ? top->focus : (Focus){0};
        return true;
    }
    if (!had_focus && focus_takes_key(viewer, key))
        return true;
    const Action offer = offer_for_key(top, key);
    act(offer);
    return offer.run;
}

static Point in_units(const Viewer *viewer, Point pixels) {
    const double scale = viewer->ui.picture->scale;
    return (Point){pixels.x / scale, pixels.y / scale};
}

/* The second half of a double click is meant for what the first one hit, and not for whatever that
 * has put in its place. */
static bool is_stray_click(Viewer *viewer, Point at) {
    static const double DOUBLE_CLICK_SECONDS = 0.5, DOUBLE_CLICK_REACH = 14;
    Click *latest = &viewer->screen->latest_click;
    const Hotspot *hotspot = picture_hotspot_at(viewer->ui.picture, at);
    const uint32_t key = hotspot ? hotspot_key(&viewer->ui, hotspot) : 0;
    if (latest->seconds_left > 0 && key != latest->key &&
        hypot(at.x - latest->at.x, at.y - latest->at.y) < DOUBLE_CLICK_REACH)
        return true;
    *latest = (Click){at, key, DOUBLE_CLICK_SECONDS};
    return false;
}

static void press(Viewer *viewer, Point at) {
    if (is_stray_click(viewer, at))
        return;
    const Hotspot *hotspot = picture_hotspot_at(viewer->ui.picture, at);
    const Widget *widget = ui_widget(&viewer->ui, hotspot);
    const bool is_box = widget && widget->field && widget->field->has_lines;
    viewer->top->focus = is_box ? focus_on(viewer, hotspot) : (Focus){0};
    if (viewer->notice.is_error)
        viewer->notice = (Notice){0};
    pointer_press(&viewer->screen->pointer, viewer, at);
}

static bool take_pointer(Viewer *viewer, const UserEvent *event) {
    Pointer *pointer = &viewer->screen->pointer;
    if (event->kind != USER_POINTS || !viewer->ui.theme)
        compose(viewer);
    const Point at = in_units(viewer, event->at);
    if (event->kind == USER_ZOOMS)
        return pointer->grip == GRIP_NONE &&
               zoom_at(viewer, at, event->doublings, in_units(viewer, event->shift));
    if (event->kind == USER_PRESSES) {
        press(viewer, at);
    } else if (event->kind == USER_RELEASES) {
        pointer_release(pointer, viewer, at);
    } else if (event->kind == USER_POINTS) {
        pointer_move(pointer, viewer, at);
    } else {
        pointer_let_go(pointer, viewer);
        pointer->at = NOWHERE_ON_SCREEN;
    }
    return true;
}

static bool take_event(Viewer *viewer, const UserEvent *event) {
    TextField *field = viewer_typing(viewer);
    switch (event->kind) {
    case USER_KEY:
        return take_key(viewer, event->key);
    case USER_COMPOSES:
        if (field)
            field->composing = phrase_excerpt(event->bytes, LONGEST_EXCERPT);
        return field;
    case USER_TYPES:
    case USER_PASTES:
        if (field)
            field_type(field, event->bytes);
        else if (event->kind == USER_PASTES)
            bring_in(viewer, event->bytes, event->size, NULL);
        return true;
    case USER_DROPS:
        bring_in(viewer, event->bytes, event->size, event->name);
        return true;
    case USER_QUITS:
        quit(viewer->top, 0);
        return true;
    default:
        return take_pointer(viewer, event);
    }
}

/* From the bottom up, as a mode may close those above it. */
static void advance_modes(Viewer *viewer, double seconds) {
    for (Mode *mode = viewer->bottom; mode;) {
        if (mode->type->advance)
            viewer->needs_drawing |= mode->type->advance(mode, seconds);
        Mode *above = mode == viewer->top ? NULL : viewer->top;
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
    Screen *screen = viewer->screen;
    if (viewer->top != was_on_top) {
        const bool is_alike = shows_a_search(viewer->top) && shows_a_search(was_on_top);
        if (!is_alike || screen->pointer.grip != GRIP_WIDGET)
            pointer_let_go(&screen->pointer, viewer);
        if (is_alike && viewer->top->below == was_on_top)
            viewer->top->focus = was_on_top->focus;
    }
    modes_free_closed(viewer);
}

bool viewer_handle(Viewer *viewer, const UserEvent *event) {
    const Mode *top = viewer->top;
    const bool is_used = take_event(viewer, event);
    viewer->needs_drawing |= event->kind != USER_POINTS && (is_used || event->kind == USER_KEY);
    advance_modes(viewer, 0);
    settle(viewer, top);
    return is_used;
}

static bool has_fading_notice(const Viewer *viewer) {
    return viewer->notice.text.text[0] && !viewer->notice.is_error;
}

void viewer_advance(Viewer *viewer, double seconds) {
    const Mode *top = viewer->top;
    viewer->screen->latest_click.seconds_left -= seconds;
    if (has_fading_notice(viewer)) {
        viewer->notice.seconds_left -= seconds;
        if (viewer->notice.seconds_left <= 0)
            viewer_notify(viewer, (Phrase){""}, false);
    }
    advance_modes(viewer, seconds);
    viewer->needs_drawing |= viewer->export != NULL;
    watch_export(viewer);
    settle(viewer, top);
}

double viewer_idle_seconds(const Viewer *viewer) {
    double least = viewer->export ? POLL_SECONDS : HUGE_VAL;
    if (has_fading_notice(viewer))
        least = fmin(least, viewer->notice.seconds_left);
    for (const Mode *mode = viewer->top; mode; mode = mode->below) {
        if (mode->type->idle_seconds)
            least = fmin(least, mode->type->idle_seconds(mode));
    }
    return least;
}

bool viewer_draw(Viewer *viewer) {
    compose(viewer);
    const bool is_new = viewer->is_unpainted;
    viewer->is_unpainted = false;
    return is_new;
}

int viewer_depth(const Viewer *viewer) {
    int depth = 0;
    const Mode *lowest = viewer->bottom;
    for (const Mode *mode = viewer->top; mode->below; mode = mode->below, depth++)
        lowest = mode;
    if (is_start_mode(lowest))
        return depth - 1;
    return depth + (viewer->has_seen_start && !is_lesson_mode(lowest));
}

void viewer_go_back(Viewer *viewer) {
    Mode *top = viewer->top;
    if (top == viewer->bottom || is_lesson_mode(top)) {
        mode_uncover(viewer->bottom);
        toggle_start(viewer->bottom, 0);
    } else {
        act(offer_for_key(top, (Key){.code = KEY_ESCAPE}));
    }
    settle(viewer, top);
}

Phrase viewer_title(const Viewer *viewer) {
    const Mode *mode = mode_foremost(viewer);
    return mode->type->title(mode);
}

void viewer_speak(const Viewer *viewer, Buffer *out) {
    const Mode *mode = viewer->top->type->speak ? viewer->top : mode_foremost(viewer);
    if (viewer->notice.text.text[0]) {
        buffer_add(out, viewer->notice.text.text);
    } else if (mode->type->speak) {
        mode->type->speak(mode, out);
    } else {
        const Scene scene = mode_scene(mode);
        scene_add_speech(&scene, out);
    }
}

bool viewer_set_focus(Viewer *viewer, Focus focus) {
    compose(viewer);
    const Hotspot *hotspot = focused_hotspot(viewer, &focus);
    viewer->top->focus = hotspot ? focus_on(viewer, hotspot) : (Focus){0};
    viewer->top->focus.cell = focus.cell;
    viewer->needs_drawing = true;
    return hotspot;
}

void viewer_take_notes(Viewer *viewer, Notes *notes) {
    viewer->ui.picture->notes = notes;
    if (viewer->needs_drawing)
        compose(viewer);
    else
        draw_screen(viewer, viewer->screen);
    viewer->ui.picture->notes = NULL;
}

bool viewer_field(const Viewer *viewer, Rect *out) {
    const TextField *field = viewer_typing(viewer);
    const double scale = viewer->ui.picture->scale;
    if (field)
        *out = (Rect){field->drawn_at.x * scale, field->drawn_at.y * scale,
                      field->drawn_at.w * scale, field->drawn_at.h * scale};
    return field;
}

bool viewer_would_drag(const Viewer *viewer, Point at) {
    return is_draggable(viewer, in_units(viewer, at));
}

bool viewer_would_scroll(const Viewer *viewer, Point at, double down) {
    const Hotspot *hotspot = picture_hotspot_at(viewer->ui.picture, in_units(viewer, at));
    if (!hotspot || hotspot->kind != HOT_SCROLLER)
        return false;
    const long first = lround(first_row_shown(hotspot));
    return down < 0 ? first > 0 : first < hotspot->value;
}
