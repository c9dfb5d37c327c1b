#include "app/window/pointer.h"

#include "app/window/hands_on.h"
#include "app/window/navigation.h"
#include "app/window/timeline.h"

enum { DRAG_DISTANCE = 5 };
static const double LEAST_ZOOM = -2, MOST_ZOOM = 4, ZOOM_A_NOTCH = 0.25, FARTHEST_PAN = 20000;

static const Hotspot *hotspot_at(const App *app, Point at) {
    return picture_hotspot_at(app->ui.picture, at);
}

static bool is_map(const Hotspot *hotspot) {
    return hotspot->kind == HOT_MAP;
}

/* The stage that the point is on, unless a widget covers it. */
static const Hotspot *stage_at(const App *app, Point at) {
    const Picture *picture = app->ui.picture;
    for (int i = picture->hotspots.count - 1; i >= 0; i--) {
        const Hotspot *hotspot = &picture->hotspots.items[i];
        if (rect_holds(hotspot->rect, at) &&
            (hotspot->kind == HOT_STAGE || hotspot->kind == HOT_WIDGET))
            return hotspot->kind == HOT_STAGE ? hotspot : NULL;
    }
    return NULL;
}

static void follow_timeline(App *app) {
    if (app->is_by_hand)
        return_to_search(app);
    app->after_search = (Action){0};
    player_jump(&app->player, timeline_position(app, app->pointer.at));
}

void grip_timeline(App *app, int64_t unused) {
    (void)unused;
    app->pointer.grip = GRIP_TIMELINE;
    follow_timeline(app);
}

void pointer_press(App *app, Point at) {
    const Hotspot *hotspot = hotspot_at(app, at);
    const Widget *widget = ui_widget(&app->ui, hotspot);
    app->pointer = (Pointer){.at = at, .pressed_at = at};
    if (app->notice.is_error)
        app->notice = (Notice){0};
    if (widget && widget->action.run) {
        widget->action.run(app, widget->action.detail);
    } else if (hotspot && !widget) {
        app->pointer.pressed = *hotspot;
        app->pointer.grip = GRIP_PRESSED;
    }
}

static void begin_drag(App *app) {
    Pointer *pointer = &app->pointer;
    if (pointer->pressed.kind == HOT_PIECE) {
        pointer->grip = GRIP_KEY;
        player_jump(&app->player, app->player.position);
    } else if (stage_at(app, pointer->pressed_at)) {
        pointer->grip = GRIP_PANNING;
        pointer->at = pointer->pressed_at;
    }
}

static void pan_by(App *app, double across, double down) {
    Point *pan = &app->camera.pan;
    *pan = (Point){clamp(pan->x + across, -FARTHEST_PAN, FARTHEST_PAN),
                   clamp(pan->y + down, -FARTHEST_PAN, FARTHEST_PAN)};
}

void pointer_move(App *app, Point at) {
    Pointer *pointer = &app->pointer;
    const Point moved = {at.x - pointer->pressed_at.x, at.y - pointer->pressed_at.y};
    const Hotspot *left = hotspot_at(app, pointer->at);
    const Hotspot *reached = hotspot_at(app, at);
    app->needs_drawing |= pointer->grip != GRIP_NONE || reached != left ||
                          (reached && (is_map(reached) || rect_holds(app->timeline, at)));
    if (pointer->grip == GRIP_PRESSED && hypot(moved.x, moved.y) > DRAG_DISTANCE)
        begin_drag(app);
    if (pointer->grip == GRIP_PANNING)
        pan_by(app, at.x - pointer->at.x, at.y - pointer->at.y);
    pointer->at = at;
    if (pointer->grip == GRIP_KEY)
        pointer->drag = (Point){moved.x / pointer->pressed.lattice.cell,
                                moved.y / pointer->pressed.lattice.cell};
    else if (pointer->grip == GRIP_TIMELINE)
        follow_timeline(app);
}

void pointer_release(App *app, Point at) {
    pointer_move(app, at);
    const Pointer held = app->pointer;
    const Scene scene = app_scene(app);
    app->pointer = (Pointer){.at = at};
    if (held.grip == GRIP_KEY || (held.grip == GRIP_PRESSED && held.pressed.kind != HOT_STAGE &&
                                  rect_holds(held.pressed.rect, at)))
        make_gesture(app, &scene, (Gesture){held.pressed, at, .is_drag = held.grip == GRIP_KEY});
}

/* What is under the pointer stays there. */
void pointer_scroll(App *app, double notches) {
    const Point at = app->pointer.at;
    const Hotspot *stage = stage_at(app, at);
    if (!stage || app->pointer.grip != GRIP_NONE)
        return;
    Camera *camera = &app->camera;
    const double zoom = clamp(camera->zoom + notches * ZOOM_A_NOTCH, LEAST_ZOOM, MOST_ZOOM);
    const double growth = exp2(zoom - camera->zoom) - 1;
    const Point centre = rect_centre(stage->rect);
    camera->zoom = zoom;
    pan_by(app, (centre.x + camera->pan.x - at.x) * growth,
           (centre.y + camera->pan.y - at.y) * growth);
}

Phrase pointer_tip(const App *app) {
    const Point at = app->pointer.at;
    const Hotspot *hotspot = hotspot_at(app, at);
    const Widget *widget = ui_widget(&app->ui, hotspot);
    const Scene scene = app_scene(app);
    Phrase tip = {""};
    if (!hotspot || app->pointer.grip != GRIP_NONE)
        return tip;
    if (widget && widget->action.run == grip_timeline)
        return SAY(&app->look, T_STEP, timeline_position(app, at));
    if (widget && widget->tip) {
        tip = SAY(&app->look, widget->tip);
        if (widget->keys)
            phrase_append(&tip, phrase_printf("  ( %s )", widget->keys).text);
    } else if (is_map(hotspot)) {
        tip = scene_respond(&scene, &(Gesture){*hotspot, .at = at}).name;
    }
    return tip;
}
