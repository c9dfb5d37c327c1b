#include "app/viewer/screen/focus.h"

#include "app/viewer/screen/pointer.h"

/* A dialog has a backdrop as large as the screen. */
static bool is_under_dialog(const Viewer *viewer, const Hotspot *hotspot) {
    const Picture *picture = viewer->ui.picture;
    const Hotspot *end = picture->hotspots.items + picture->hotspots.count;
    for (const Hotspot *above = hotspot + 1; above < end; above++) {
        const Widget *widget = ui_widget(&viewer->ui, above);
        if (widget && widget->kind == WIDGET_BACKDROP)
            return true;
    }
    return false;
}

bool is_control(const Viewer *viewer, const Hotspot *hotspot) {
    const Widget *widget = ui_widget(&viewer->ui, hotspot);
    if (hotspot->rect.w <= 0 || hotspot->rect.h <= 0 || is_under_dialog(viewer, hotspot))
        return false;
    if (hotspot->kind == HOT_WIDGET)
        return widget && widget->kind != WIDGET_BACKDROP;
    return takes_gestures(viewer, hotspot) || hotspot->kind == HOT_SCROLLER;
}

static bool can_take_focus(const Viewer *viewer, const Hotspot *hotspot) {
    const Widget *widget = ui_widget(&viewer->ui, hotspot);
    return is_control(viewer, hotspot) && (!widget || widget->action.run || widget->field);
}

const Hotspot *focused_hotspot(const Viewer *viewer, const Focus *focus) {
    const Picture *picture = viewer->ui.picture;
    for (int i = 0, rank = 0; focus->is_on && i < picture->hotspots.count; i++) {
        const Hotspot *hotspot = &picture->hotspots.items[i];
        if (hotspot_key(&viewer->ui, hotspot) == focus->key && rank++ == focus->rank)
            return can_take_focus(viewer, hotspot) ? hotspot : NULL;
    }
    return NULL;
}

bool is_grid(const Hotspot *hotspot) {
    return hotspot->lattice.cell > 0 && hotspot->kind != HOT_PIECE && hotspot->kind != HOT_SCROLLER;
}

Box cells_in_sight(const Hotspot *grid) {
    const Rect middles = rect_inset(grid->rect, grid->lattice.cell / 2, grid->lattice.cell / 2);
    const Cell first = hotspot_cell(grid, (Point){middles.x, middles.y});
    const Cell last = hotspot_cell(grid, (Point){rect_right(middles), rect_bottom(middles)});
    return (Box){first.row, first.col, last.row, last.col};
}

static Cell nearest_in_sight(const Hotspot *grid, Cell cell) {
    const Box seen = cells_in_sight(grid);
    return (Cell){clamp_int(cell.row, seen.top, seen.bottom),
                  clamp_int(cell.col, seen.left, seen.right)};
}

Focus focus_on(const Viewer *viewer, const Hotspot *hotspot) {
    const Widget *widget = ui_widget(&viewer->ui, hotspot);
    Focus focus = {true, hotspot_key(&viewer->ui, hotspot), .field = widget ? widget->field : NULL};
    for (const Hotspot *other = viewer->ui.picture->hotspots.items; other < hotspot; other++)
        focus.rank += hotspot_key(&viewer->ui, other) == focus.key;
    if (is_grid(hotspot))
        focus.cell = (Cell){cells_in_sight(hotspot).top, cells_in_sight(hotspot).left};
    return focus;
}

Rect focus_rect(const Focus *focus, const Hotspot *hotspot) {
    if (!is_grid(hotspot))
        return hotspot->rect;
    const Cell cell = nearest_in_sight(hotspot, focus->cell);
    return lattice_cell(hotspot->lattice, cell.row, cell.col);
}

void focus_recover(Viewer *viewer) {
    Focus *focus = &viewer->top->focus;
    if (!focus->is_on || focused_hotspot(viewer, focus))
        return;
    *focus = (Focus){0};
    const Picture *picture = viewer->ui.picture;
    for (int i = 0; i < picture->hotspots.count; i++) {
        const Hotspot *hotspot = &picture->hotspots.items[i];
        const Widget *widget = ui_widget(&viewer->ui, hotspot);
        if (widget && widget->style == BUTTON_PRIMARY && can_take_focus(viewer, hotspot))
            *focus = focus_on(viewer, hotspot);
    }
}

static bool move_on(Viewer *viewer, int direction) {
    const Picture *picture = viewer->ui.picture;
    const Hotspot *all = picture->hotspots.items;
    const Hotspot *from = focused_hotspot(viewer, &viewer->top->focus);
    int index = from ? (int)(from - all) : direction > 0 ? -1 : picture->hotspots.count;
    do
        index += direction;
    while (index >= 0 && index < picture->hotspots.count && !can_take_focus(viewer, &all[index]));
    const bool is_on = index >= 0 && index < picture->hotspots.count;
    viewer->top->focus = is_on ? focus_on(viewer, &all[index]) : (Focus){0};
    return is_on;
}

/* A key that is held down presses only what is meant to repeat. */
static void press(Viewer *viewer, const Hotspot *hotspot, Point at, bool is_repeat) {
    const Widget *widget = ui_widget(&viewer->ui, hotspot);
    if (is_repeat && !(widget && widget->action.control && widget->action.control->repeats))
        return;
    if (widget)
        act(widget->action);
    else
        make_gesture(viewer, hotspot, at, NULL);
}

bool focus_takes_key(Viewer *viewer, Key key) {
    if (key.code == KEY_TAB && !key.control)
        return move_on(viewer, key.shift ? -1 : 1);
    Focus *focus = &viewer->top->focus;
    const Hotspot *hotspot = focused_hotspot(viewer, focus);
    if (!hotspot || key.control)
        return false;
    const Point direction = key_direction(key);
    const bool is_arrow = direction.x != 0 || direction.y != 0;
    const Point centre = rect_centre(focus_rect(focus, hotspot));
    const Widget *widget = ui_widget(&viewer->ui, hotspot);
    const bool can_be_pressed = !widget || widget->kind == WIDGET_BUTTON;
    if (key.code == KEY_ESCAPE && !viewer->top->type->is_dialog) {
        if (widget && widget->field && widget->field->is_code)
            return move_on(viewer, 1); /* as Tab cannot */
        *focus = (Focus){0};
        return widget && widget->field; /* from anywhere else, it backs out of the mode too */
    }
    if ((key.code == KEY_ENTER || key.code == KEY_SPACE) && can_be_pressed)
        press(viewer, hotspot, centre, key.is_repeat);
    else if (is_arrow && hotspot->kind == HOT_PIECE)
        make_gesture(viewer, hotspot, centre, &direction);
    else if (direction.y != 0 && hotspot->kind == HOT_SCROLLER)
        scroll_by(viewer, hotspot, direction.y);
    else if (is_arrow && is_grid(hotspot))
        focus->cell = nearest_in_sight(hotspot, (Cell){focus->cell.row + (int)direction.y,
                                                       focus->cell.col + (int)direction.x});
    else
        return false;
    return true;
}

Phrase focus_name(const Focus *focus, const Viewer *viewer) {
    const Hotspot *hotspot = focused_hotspot(viewer, focus);
    const Widget *widget = ui_widget(&viewer->ui, hotspot);
    if (!hotspot)
        return (Phrase){""};
    if (widget)
        return widget_name(&viewer->ui, widget);
    const Point centre = rect_centre(focus_rect(focus, hotspot));
    const Phrase tip = hotspot->kind == HOT_MAP ? tip_at(viewer, centre) : (Phrase){""};
    if (tip.text[0])
        return tip;
    if (is_grid(hotspot))
        return SAY(&viewer->look, T_CELL, hotspot_cell(hotspot, centre).row,
                   hotspot_cell(hotspot, centre).col);
    if (hotspot->kind == HOT_SCROLLER || hotspot->kind == HOT_PIECE)
        return SAY(&viewer->look, hotspot->kind == HOT_PIECE ? T_PIECE : T_SCROLLER);
    return (Phrase){""};
}
