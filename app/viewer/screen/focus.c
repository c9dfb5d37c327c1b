#include "app/viewer/screen/focus.h"

#include "app/viewer/screen/pointer.h"

static bool is_alike(const Hotspot *hotspot, HotKind kind, int part) {
    return hotspot->kind == kind && hotspot->part == part;
}

/* A dialog is a widget as large as the screen, whatever lies on it in turn. */
static bool is_covered(const Picture *picture, const Hotspot *hotspot) {
    const Hotspot *end = picture->hotspots.items + picture->hotspots.count;
    for (const Hotspot *above = hotspot + 1; above < end; above++) {
        if (above->kind == HOT_WIDGET && rect_holds(above->rect, rect_centre(hotspot->rect)))
            return true;
    }
    return false;
}

static const Hotspot *focused(const Focus *focus, const Viewer *viewer) {
    const Picture *picture = viewer->ui.picture;
    for (int i = 0, rank = 0; focus->is_on && i < picture->hotspots.count; i++) {
        const Hotspot *hotspot = &picture->hotspots.items[i];
        if (is_alike(hotspot, focus->kind, focus->part) && rank++ == focus->rank)
            return is_covered(picture, hotspot) ? NULL : hotspot;
    }
    return NULL;
}

static bool can_take_focus(const Viewer *viewer, const Hotspot *hotspot) {
    const Widget *widget = ui_widget(&viewer->ui, hotspot);
    if (!rect_holds(hotspot->rect, rect_centre(hotspot->rect)) ||
        is_covered(viewer->ui.picture, hotspot))
        return false;
    if (widget)
        return widget->action.run && (widget->name[0] || widget->tip);
    return takes_gestures(viewer, hotspot) || hotspot->kind == HOT_SCROLLER;
}

static bool move_on(Focus *focus, const Viewer *viewer, int direction) {
    const Picture *picture = viewer->ui.picture;
    const Hotspot *all = picture->hotspots.items;
    const Hotspot *from = focused(focus, viewer);
    int index = from ? (int)(from - all) : direction > 0 ? -1 : picture->hotspots.count;
    do
        index += direction;
    while (index >= 0 && index < picture->hotspots.count && !can_take_focus(viewer, &all[index]));
    *focus = (Focus){.is_on = index >= 0 && index < picture->hotspots.count};
    if (!focus->is_on)
        return false;
    focus->kind = all[index].kind;
    focus->part = all[index].part;
    for (int i = 0; i < index; i++)
        focus->rank += is_alike(&all[i], focus->kind, focus->part);
    return true;
}

static bool is_grid(const Hotspot *hotspot) {
    return hotspot->lattice.cell > 0 && hotspot->kind != HOT_PIECE && hotspot->kind != HOT_SCROLLER;
}

static Rect rect_of(const Focus *focus, const Hotspot *hotspot) {
    if (!is_grid(hotspot))
        return hotspot->rect;
    const double cell = hotspot->lattice.cell;
    const Cell corner =
        hotspot_cell(hotspot, (Point){hotspot->rect.x + cell / 2, hotspot->rect.y + cell / 2});
    return lattice_cell(hotspot->lattice, corner.row + focus->offset.y,
                        corner.col + focus->offset.x);
}

static void move_within(Focus *focus, const Hotspot *grid, Point direction) {
    const double cell = grid->lattice.cell;
    focus->offset =
        (Point){clamp(focus->offset.x + direction.x, 0, round(grid->rect.w / cell) - 1),
                clamp(focus->offset.y + direction.y, 0, round(grid->rect.h / cell) - 1)};
}

bool focus_takes_key(Focus *focus, Viewer *viewer, Key key) {
    if (key.code == KEY_TAB && !key.control)
        return move_on(focus, viewer, key.shift ? -1 : 1);
    const Hotspot *hotspot = focused(focus, viewer);
    if (!hotspot || key.control)
        return false;
    const Point direction = key_direction(key);
    const bool is_arrow = direction.x != 0 || direction.y != 0;
    const Point centre = rect_centre(rect_of(focus, hotspot));
    const Widget *widget = ui_widget(&viewer->ui, hotspot);
    if (key.code == KEY_ESCAPE && !viewer->top->type->is_dialog)
        *focus = (Focus){0};
    else if (key.code == KEY_ENTER && widget)
        act(widget->action);
    else if (key.code == KEY_ENTER)
        make_gesture(viewer, hotspot, centre, NULL);
    else if (is_arrow && hotspot->kind == HOT_PIECE)
        make_gesture(viewer, hotspot, centre, &direction);
    else if (direction.y != 0 && hotspot->kind == HOT_SCROLLER)
        scroll_by(viewer, hotspot, direction.y);
    else if (is_arrow && is_grid(hotspot))
        move_within(focus, hotspot, direction);
    else
        return false;
    return true;
}

bool focus_rect(const Focus *focus, const Viewer *viewer, Rect *out) {
    const Hotspot *hotspot = focused(focus, viewer);
    if (hotspot)
        *out = rect_of(focus, hotspot);
    return hotspot;
}

Phrase focus_name(const Focus *focus, const Viewer *viewer) {
    const Hotspot *hotspot = focused(focus, viewer);
    const Widget *widget = ui_widget(&viewer->ui, hotspot);
    if (!hotspot)
        return (Phrase){""};
    if (widget)
        return widget->tip ? SAY(&viewer->look, widget->tip) : phrase_printf("%s", widget->name);
    if (hotspot->kind == HOT_MAP)
        return tip_at(viewer, rect_centre(rect_of(focus, hotspot)));
    if (hotspot->kind == HOT_SCROLLER)
        return SAY(&viewer->look, T_SCROLLER);
    if (hotspot->kind == HOT_OPTION)
        return SAY(&viewer->look, T_OPTION, hotspot->value + 1);
    const Cell cell =
        is_grid(hotspot) ? hotspot_cell(hotspot, rect_centre(rect_of(focus, hotspot))) : (Cell){0};
    return SAY(&viewer->look, is_grid(hotspot) ? T_CELL : T_PIECE, cell.row, cell.col);
}
