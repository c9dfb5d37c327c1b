#include "app/viewer/screen/pointer.h"

enum { DRAG_DISTANCE = 5, ROWS_A_DOUBLING = 12 };
static const double LEAST_ZOOM = -2, MOST_ZOOM = 4, FARTHEST_PAN = 20000;

static const Hotspot *hotspot_at(const Viewer *viewer, Point at) {
    return picture_hotspot_at(viewer->ui.picture, at);
}

/* The stage that the point is on, unless a widget covers it. */
static const Hotspot *stage_at(const Viewer *viewer, Point at) {
    const Picture *picture = viewer->ui.picture;
    for (int i = picture->hotspots.count - 1; i >= 0; i--) {
        const Hotspot *hotspot = &picture->hotspots.items[i];
        if (rect_holds(hotspot->rect, at) &&
            (hotspot->kind == HOT_STAGE || hotspot->kind == HOT_WIDGET))
            return hotspot->kind == HOT_STAGE ? hotspot : NULL;
    }
    return NULL;
}

static bool is_on_timeline(const Viewer *viewer, Point at) {
    const Mode *top = viewer->top;
    return top->playback && !top->type->is_dialog && rect_holds(top->playback->timeline, at);
}

bool is_draggable(const Viewer *viewer, Point at) {
    const Hotspot *hotspot = hotspot_at(viewer, at);
    return (hotspot && (hotspot->kind == HOT_PIECE || hotspot->kind == HOT_SCROLLER)) ||
           is_on_timeline(viewer, at) || (viewer->camera.zoom > 0 && stage_at(viewer, at));
}

bool takes_gestures(const Viewer *viewer, const Hotspot *hotspot) {
    return viewer->top->type->gesture && hotspot->kind != HOT_STAGE && hotspot->kind != HOT_CODE &&
           hotspot->kind != HOT_SCROLLER;
}

/* Rows that scroll take the wheel and a drag, and leave a click to the row itself. */
static const Hotspot *row_at(const Viewer *viewer, Point at) {
    const Picture *picture = viewer->ui.picture;
    for (int i = picture->hotspots.count - 1; i >= 0; i--) {
        const Hotspot *hotspot = &picture->hotspots.items[i];
        if (hotspot->kind != HOT_SCROLLER && rect_holds(hotspot->rect, at))
            return hotspot->kind == HOT_BOARD ? hotspot : NULL;
    }
    return NULL;
}

void make_gesture(Viewer *viewer, const Hotspot *hotspot, Point at, const Point *drag) {
    Mode *mode = viewer->top;
    if (hotspot->kind == HOT_SCROLLER)
        hotspot = row_at(viewer, at);
    if (!hotspot || !takes_gestures(viewer, hotspot))
        return;
    Scene scene = mode->type->scene ? mode_scene(mode) : (Scene){0};
    scene.drag = drag ? *drag : (Point){0, 0};
    scene.phase = 1;
    mode->type->gesture(mode, &scene, (Gesture){*hotspot, at, .is_drag = drag});
    viewer->needs_drawing = true;
}

void pointer_let_go(Pointer *pointer, Viewer *viewer) {
    *pointer = (Pointer){.at = pointer->at};
    viewer->drag = (Point){0, 0};
    viewer->follows_pointer = NULL;
}

void pointer_press(Pointer *pointer, Viewer *viewer, Point at) {
    const Hotspot *hotspot = hotspot_at(viewer, at);
    const Widget *widget = ui_widget(&viewer->ui, hotspot);
    pointer_let_go(pointer, viewer);
    viewer->ui.pointer = pointer->at = pointer->pressed_at = at;
    if (widget) {
        act(widget->action);
        pointer->grip = viewer->follows_pointer ? GRIP_WIDGET : GRIP_NONE;
    } else if (hotspot) {
        pointer->pressed = *hotspot;
        pointer->grip = GRIP_PRESSED;
    }
}

static void begin_drag(Pointer *pointer, Viewer *viewer) {
    Playback *playback = viewer->top->playback;
    if (pointer->pressed.kind == HOT_PIECE && viewer->top->type->gesture) {
        pointer->grip = GRIP_PIECE;
        if (playback)
            player_jump(&playback->player, playback->player.position);
    } else if (pointer->pressed.kind == HOT_SCROLLER || stage_at(viewer, pointer->pressed_at)) {
        pointer->grip = pointer->pressed.kind == HOT_SCROLLER ? GRIP_SCROLLING : GRIP_PANNING;
        pointer->at = pointer->pressed_at;
    }
}

static void pan_by(Camera *camera, double across, double down) {
    camera->pan = (Point){clamp(camera->pan.x + across, -FARTHEST_PAN, FARTHEST_PAN),
                          clamp(camera->pan.y + down, -FARTHEST_PAN, FARTHEST_PAN)};
}

void pointer_move(Pointer *pointer, Viewer *viewer, Point at) {
    const Point moved = {at.x - pointer->pressed_at.x, at.y - pointer->pressed_at.y};
    const Hotspot *reached = hotspot_at(viewer, at);
    viewer->needs_drawing |=
        pointer->grip != GRIP_NONE || reached != hotspot_at(viewer, pointer->at) ||
        (reached && (reached->kind == HOT_MAP || viewer->top->type->is_dialog)) ||
        is_on_timeline(viewer, at);
    if (pointer->grip == GRIP_PRESSED && hypot(moved.x, moved.y) > DRAG_DISTANCE)
        begin_drag(pointer, viewer);
    if (pointer->grip == GRIP_PANNING)
        pan_by(&viewer->camera, at.x - pointer->at.x, at.y - pointer->at.y);
    else if (pointer->grip == GRIP_SCROLLING)
        scroll_by(viewer, &pointer->pressed,
                  (at.y - pointer->at.y) * rows_per_unit(&pointer->pressed, pointer->pressed_at));
    viewer->ui.pointer = pointer->at = at;
    if (pointer->grip == GRIP_PIECE)
        viewer->drag = (Point){moved.x / pointer->pressed.lattice.cell,
                               moved.y / pointer->pressed.lattice.cell};
    else if (pointer->grip == GRIP_WIDGET && viewer->follows_pointer)
        viewer->follows_pointer(viewer->top, 0);
}

void pointer_release(Pointer *pointer, Viewer *viewer, Point at) {
    pointer_move(pointer, viewer, at);
    const Pointer held = *pointer;
    const Point drag = viewer->drag;
    pointer_let_go(pointer, viewer);
    if (held.grip == GRIP_PIECE)
        make_gesture(viewer, &held.pressed, at, &drag);
    else if (held.grip == GRIP_PRESSED && rect_holds(held.pressed.rect, at))
        make_gesture(viewer, &held.pressed, at, NULL);
}

/* What is under the pointer stays there. */
bool zoom_at(Viewer *viewer, Point at, double doublings, Point shift) {
    const Hotspot *topmost = hotspot_at(viewer, at);
    if (topmost && topmost->kind == HOT_SCROLLER && doublings != 0) {
        scroll_by(viewer, topmost, -ROWS_A_DOUBLING * doublings);
        return true;
    }
    const Hotspot *stage = stage_at(viewer, at);
    if (!stage)
        return false;
    Camera *camera = &viewer->camera;
    const double zoom = clamp(camera->zoom + doublings, LEAST_ZOOM, MOST_ZOOM);
    const double growth = exp2(zoom - camera->zoom) - 1;
    const Point centre = rect_centre(stage->rect);
    camera->zoom = zoom;
    pan_by(camera, (centre.x + camera->pan.x - at.x) * growth + shift.x,
           (centre.y + camera->pan.y - at.y) * growth + shift.y);
    return true;
}

Phrase tip_at(const Viewer *viewer, Point at) {
    const Hotspot *hotspot = hotspot_at(viewer, at);
    const Widget *widget = ui_widget(&viewer->ui, hotspot);
    Phrase tip = viewer->ui.tip;
    if (widget && widget->tip) {
        tip = SAY(&viewer->look, widget->tip);
        if (widget->keys)
            phrase_append(&tip, phrase_printf("  ( %s )", widget->keys).text);
    } else if (hotspot && hotspot->kind == HOT_MAP &&
               (viewer->top->playback || viewer->top->type->draw_over_visit)) {
        const Scene scene = mode_scene(viewer->top);
        tip = scene_respond(&scene, &(Gesture){*hotspot, .at = at}).name;
    }
    return tip;
}
