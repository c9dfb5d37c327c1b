#include "app/viewer/screen/pointer.h"

double first_row_shown(const Hotspot *scroller) {
    return (scroller->rect.y - scroller->lattice.origin.y) / scroller->lattice.cell;
}

void scroll_by(Viewer *viewer, const Hotspot *scroller, double rows) {
    const ScrollerName name = (ScrollerName)scroller->part;
    Scroll *scroll = &viewer->camera.scrolls[name];
    const int64_t position = mode_scene(mode_foremost(viewer)).position;
    const double from =
        scroll_holds(&viewer->camera, name, position) ? scroll->row : first_row_shown(scroller);
    *scroll = (Scroll){true, position, clamp(from + rows, 0, (double)scroller->value)};
    viewer->needs_drawing = true;
}

/* The text goes with the finger, and so does the bar at its right edge. */
double rows_per_unit(const Hotspot *scroller, Point pressed_at) {
    enum { BAR_REACH = 16 };
    const double of_text = 1 / scroller->lattice.cell;
    return pressed_at.x < rect_right(scroller->rect) - BAR_REACH
               ? -of_text
               : of_text + (double)scroller->value / scroller->rect.h;
}
