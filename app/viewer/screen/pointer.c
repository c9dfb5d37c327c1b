#include "app/viewer/screen/pointer.h"

#include "app/viewer/screen/scrolling.h"

enum { DRAG_DISTANCE = 5, ROWS_A_DOUBLING = 12 };
static const double LEAST_ZOOM = -2, MOST_ZOOM = 4, FARTHEST_PAN = 20000;

static const Hotspot *hotspot_at(const Desk *desk, Point at) {
    return picture_hotspot_at(desk->ui.picture, at);
}

/* The stage that the point is on, unless a widget covers it. */
static const Hotspot *stage_at(const Desk *desk, Point at) {
    const Picture *picture = desk->ui.picture;
    for (int i = picture->hotspots.count - 1; i >= 0; i--) {
        const Hotspot *hotspot = &picture->hotspots.items[i];
        if (rect_holds(hotspot->rect, at) &&
            (hotspot->kind == HOT_STAGE || hotspot->kind == HOT_WIDGET))
            return hotspot->kind == HOT_STAGE ? hotspot : NULL;
    }
    return NULL;
}

static bool is_on_timeline(const Desk *desk, Point at) {
    const Mode *top = desk->top;
    return top->playback && !top->type->is_dialog && rect_holds(top->playback->timeline, at);
}

bool is_draggable(const Desk *desk, Point at) {
    const Hotspot *hotspot = hotspot_at(desk, at);
    return (hotspot && (hotspot->kind == HOT_PIECE || hotspot->kind == HOT_SCROLLER)) ||
           is_on_timeline(desk, at) || (desk->camera.zoom > 0 && stage_at(desk, at));
}

bool takes_gestures(const Desk *desk, const Hotspot *hotspot) {
    return desk->top->type->gesture && hotspot->kind != HOT_STAGE && hotspot->kind != HOT_CODE &&
           hotspot->kind != HOT_SCROLLER;
}

void make_gesture(Desk *desk, const Hotspot *hotspot, Point at, const Point *drag) {
    Mode *mode = desk->top;
    if (!takes_gestures(desk, hotspot))
        return;
    Scene scene = mode->type->scene ? mode_scene(mode) : (Scene){0};
    scene.drag = drag ? *drag : (Point){0, 0};
    scene.phase = 1;
    mode->type->gesture(mode, &scene, (Gesture){*hotspot, at, .is_drag = drag});
    desk->needs_drawing = true;
}

void pointer_let_go(Pointer *pointer, Desk *desk) {
    *pointer = (Pointer){.at = pointer->at};
    desk->drag = (Point){0, 0};
    desk->follows_pointer = NULL;
}

void pointer_press(Pointer *pointer, Desk *desk, Point at) {
    const Hotspot *hotspot = hotspot_at(desk, at);
    const Widget *widget = ui_widget(&desk->ui, hotspot);
    pointer_let_go(pointer, desk);
    desk->ui.pointer = pointer->at = pointer->pressed_at = at;
    if (widget) {
        act(widget->action);
        pointer->grip = desk->follows_pointer ? GRIP_WIDGET : GRIP_NONE;
    } else if (hotspot) {
        pointer->pressed = *hotspot;
        pointer->grip = GRIP_PRESSED;
    }
}

static void begin_drag(Pointer *pointer, Desk *desk) {
    Playback *playback = desk->top->playback;
    if (pointer->pressed.kind == HOT_PIECE && desk->top->type->gesture) {
        pointer->grip = GRIP_PIECE;
        if (playback)
            player_jump(&playback->player, playback->player.position);
    } else if (pointer->pressed.kind == HOT_SCROLLER || stage_at(desk, pointer->pressed_at)) {
        pointer->grip = pointer->pressed.kind == HOT_SCROLLER ? GRIP_SCROLLING : GRIP_PANNING;
        pointer->at = pointer->pressed_at;
    }
}

static void pan_by(Camera *camera, double across, double down) {
    camera->pan = (Point){clamp(camera->pan.x + across, -FARTHEST_PAN, FARTHEST_PAN),
                          clamp(camera->pan.y + down, -FARTHEST_PAN, FARTHEST_PAN)};
}

void pointer_move(Pointer *pointer, Desk *desk, Point at) {
    const Point moved = {at.x - pointer->pressed_at.x, at.y - pointer->pressed_at.y};
    const Hotspot *reached = hotspot_at(desk, at);
    desk->needs_drawing |= pointer->grip != GRIP_NONE || reached != hotspot_at(desk, pointer->at) ||
                           (reached && (reached->kind == HOT_MAP || desk->top->type->is_dialog)) ||
                           is_on_timeline(desk, at);
    if (pointer->grip == GRIP_PRESSED && hypot(moved.x, moved.y) > DRAG_DISTANCE)
        begin_drag(pointer, desk);
    if (pointer->grip == GRIP_PANNING)
        pan_by(&desk->camera, at.x - pointer->at.x, at.y - pointer->at.y);
    else if (pointer->grip == GRIP_SCROLLING)
        scroll_by(desk, &pointer->pressed,
                  (at.y - pointer->at.y) * rows_per_unit(&pointer->pressed, pointer->pressed_at));
    desk->ui.pointer = pointer->at = at;
    if (pointer->grip == GRIP_PIECE)
        desk->drag = (Point){moved.x / pointer->pressed.lattice.cell,
                             moved.y / pointer->pressed.lattice.cell};
    else if (pointer->grip == GRIP_WIDGET && desk->follows_pointer)
        desk->follows_pointer(desk->top, 0);
}

void pointer_release(Pointer *pointer, Desk *desk, Point at) {
    pointer_move(pointer, desk, at);
    const Pointer held = *pointer;
    const Point drag = desk->drag;
    pointer_let_go(pointer, desk);
    if (held.grip == GRIP_PIECE)
        make_gesture(desk, &held.pressed, at, &drag);
    else if (held.grip == GRIP_PRESSED && rect_holds(held.pressed.rect, at))
        make_gesture(desk, &held.pressed, at, NULL);
}

/* What is under the pointer stays there. */
bool zoom_at(Desk *desk, Point at, double doublings, Point shift) {
    const Hotspot *topmost = hotspot_at(desk, at);
    if (topmost && topmost->kind == HOT_SCROLLER && doublings != 0) {
        scroll_by(desk, topmost, -ROWS_A_DOUBLING * doublings);
        return true;
    }
    const Hotspot *stage = stage_at(desk, at);
    if (!stage)
        return false;
    Camera *camera = &desk->camera;
    const double zoom = clamp(camera->zoom + doublings, LEAST_ZOOM, MOST_ZOOM);
    const double growth = exp2(zoom - camera->zoom) - 1;
    const Point centre = rect_centre(stage->rect);
    camera->zoom = zoom;
    pan_by(camera, (centre.x + camera->pan.x - at.x) * growth + shift.x,
           (centre.y + camera->pan.y - at.y) * growth + shift.y);
    return true;
}

Phrase tip_at(const Desk *desk, Point at) {
    const Hotspot *hotspot = hotspot_at(desk, at);
    const Widget *widget = ui_widget(&desk->ui, hotspot);
    Phrase tip = desk->ui.tip;
    if (widget && widget->tip) {
        tip = SAY(&desk->look, widget->tip);
        if (widget->keys)
            phrase_append(&tip, phrase_printf("  ( %s )", widget->keys).text);
    } else if (hotspot && hotspot->kind == HOT_MAP && desk->top->playback) {
        const Scene scene = mode_scene(desk->top);
        tip = scene_respond(&scene, &(Gesture){*hotspot, .at = at}).name;
    }
    return tip;
}
