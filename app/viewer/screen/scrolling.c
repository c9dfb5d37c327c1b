#include "app/viewer/screen/scrolling.h"

void scroll_listing(Desk *desk, const Hotspot *listing, double rows) {
    Scroll *scroll = &desk->camera.code;
    const int64_t position = mode_scene(desk_foremost(desk)).position;
    const double from = scroll_holds(*scroll, position)
                            ? scroll->row
                            : (listing->rect.y - listing->lattice.origin.y) / listing->lattice.cell;
    *scroll = (Scroll){true, position, clamp(from + rows, 0, (double)listing->value)};
    desk->needs_drawing = true;
}

/* The text goes with the finger, and so does the bar at its right edge. */
double rows_per_unit(const Hotspot *listing, Point pressed_at) {
    enum { BAR_REACH = 16 };
    const double of_text = 1 / listing->lattice.cell;
    return pressed_at.x < rect_right(listing->rect) - BAR_REACH
               ? -of_text
               : of_text + (double)listing->value / listing->rect.h;
}
