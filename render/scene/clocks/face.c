#include "render/scene/clocks/face.h"

void draw_clock(Picture *picture, const Theme *theme, Rect cell, Clock clock) {
    const Point centre = rect_centre(cell);
    const double radius = cell.w * (cell.w < 30 ? 0.46 : 0.42);
    const Color hand = clock.is_right ? theme->good : theme->text;
    draw_disc(picture, centre, radius,
              clock.is_right ? color_mix(theme->face, theme->good, 0.17) : theme->face);
    if (clock.swept > 0)
        picture_add(picture, (Shape){SHAPE_WEDGE, color_fade(theme->accent, 0.28),
                                     rect_around(centre, radius * 1.24, radius * 1.24),
                                     .angle = clock.hand - clock.swept, .sweep = clock.swept});
    if (clock.is_moved)
        draw_ring(picture, centre, radius * 1.02, fmax(1.6, radius * 0.085), theme->accent);
    else
        draw_ring(picture, centre, radius, fmax(0.9, radius * 0.04),
                  clock.is_right ? theme->good : theme->rim);
    if (radius >= 13)
        draw_symbol(picture, SYMBOL_TICKS, centre, 2 * radius, theme->rim);
    const double length = radius * (radius >= 13 ? 0.6 : 0.72);
    draw_line(picture, centre,
              point_turned((Point){centre.x, centre.y - length}, centre, clock.hand),
              fmax(1.5, radius * 0.13), hand);
    draw_disc(picture, centre, fmax(1.3, radius * 0.125), hand);
}
