#include "render/scene/clocks/face.h"

static const double SMALLEST_WITH_TICKS = 13;

static double face_radius(Rect cell) {
    return cell.w * (cell.w < 30 ? 0.46 : 0.42);
}

static void draw_hand(Picture *picture, Rect cell, double hand, double weight, Color ink) {
    const Point centre = rect_centre(cell);
    const double radius = face_radius(cell);
    const double length = radius * (radius >= SMALLEST_WITH_TICKS ? 0.62 : 0.72);
    draw_line(picture, centre, point_turned((Point){centre.x, centre.y - length}, centre, hand),
              weight * fmax(1.5, radius * 0.13), ink);
}

void draw_rim(Picture *picture, Rect cell, Color ink) {
    const double stroke = fmax(2, cell.w * 0.05);
    draw_ring(picture, rect_centre(cell), face_radius(cell) + stroke * 0.4, stroke, ink);
}

void draw_other_hand(Picture *picture, Rect cell, double hand, Color ink) {
    draw_hand(picture, cell, hand, 0.75, ink);
}

void draw_clock(Picture *picture, const Theme *theme, Rect cell, Clock clock) {
    const Point centre = rect_centre(cell);
    const double radius = face_radius(cell);
    const Color ground = clock.is_right ? color_mix(theme->face, theme->good, 0.17) : theme->face;
    const Color ink = clock.is_right ? theme->good : theme->text;
    draw_disc(picture, centre, radius, ground);
    if (clock.swept > 0) {
        const double start = clock.hand - clock.swept;
        picture_add(picture, (Shape){SHAPE_WEDGE, color_fade(theme->accent, 0.22),
                                     rect_around(centre, radius * 1.24, radius * 1.24),
                                     .angle = start, .sweep = clock.swept});
        draw_other_hand(picture, cell, start, color_mix(ground, theme->accent, 0.6));
    }
    draw_ring(picture, centre, radius, fmax(0.9, radius * 0.04),
              clock.is_right ? theme->good : theme->rim);
    if (clock.is_moved)
        draw_rim(picture, cell, theme->accent);
    if (radius >= SMALLEST_WITH_TICKS)
        draw_symbol(picture, SYMBOL_TICKS, centre, 2 * radius, theme->rim);
    draw_hand(picture, cell, clock.hand, 1, ink);
    draw_disc(picture, centre, fmax(1.3, radius * 0.125), ink);
}
