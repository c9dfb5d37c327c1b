#include "app/viewer/screen/scrolling.h"

void scroll_by(Desk *desk, const Hotspot *scroller, double rows) {
    const ScrollerName name = (ScrollerName)scroller->part;
    Scroll *scroll = &desk->camera.scrolls[name];
    const int64_t position = mode_scene(desk_foremost(desk)).position;
    const double from =
        scroll_holds(&desk->camera, name, position)
            ? scroll->row
            : (scroller->rect.y - scroller->lattice.origin.y) / scroller->lattice.cell;
    *scroll = (Scroll){true, position, clamp(from + rows, 0, (double)scroller->value)};
    desk->needs_drawing = true;
}

/* The text goes with the finger, and so does the bar at its right edge. */
double rows_per_unit(const Hotspot *scroller, Point pressed_at) {
    enum { BAR_REACH = 16 };
    const double of_text = 1 / scroller->lattice.cell;
    return pressed_at.x < rect_right(scroller->rect) - BAR_REACH
               ? -of_text
               : of_text + (double)scroller->value / scroller->rect.h;
}
