/* Points and rectangles. y grows downward, and angles go clockwise, in quarter turns. */
#pragma once

#include <math.h>
#include <stdbool.h>

#define QUARTER_TURN (M_PI / 2)

typedef struct {
    double x, y;
} Point;

typedef struct {
    double x, y, w, h;
} Rect;

static inline double clamp(double value, double low, double high) {
    return fmax(low, fmin(value, high));
}

static inline double mix(double from, double to, double part) {
    return part >= 1 ? to : from + (to - from) * part;
}

/* Slow at both ends. */
static inline double ease(double phase) {
    phase = clamp(phase, 0, 1);
    return phase * phase * (3 - 2 * phase);
}

static inline Point point_turned(Point point, Point pivot, double quarters) {
    const double cosine = cos(quarters * QUARTER_TURN);
    const double sine = sin(quarters * QUARTER_TURN);
    const double x = point.x - pivot.x;
    const double y = point.y - pivot.y;
    return (Point){pivot.x + x * cosine - y * sine, pivot.y + x * sine + y * cosine};
}

static inline double rect_right(Rect rect) {
    return rect.x + rect.w;
}

static inline double rect_bottom(Rect rect) {
    return rect.y + rect.h;
}

static inline Point rect_centre(Rect rect) {
    return (Point){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

static inline Rect rect_around(Point centre, double width, double height) {
    return (Rect){centre.x - width / 2, centre.y - height / 2, width, height};
}

static inline Rect rect_inset(Rect rect, double across, double down) {
    return rect_around(rect_centre(rect), fmax(0, rect.w - 2 * across), fmax(0, rect.h - 2 * down));
}

/* About the origin. */
static inline Rect rect_scaled(Rect rect, double factor) {
    return (Rect){rect.x * factor, rect.y * factor, rect.w * factor, rect.h * factor};
}

static inline bool rect_holds(Rect rect, Point point) {
    return point.x >= rect.x && point.x < rect_right(rect) && point.y >= rect.y &&
           point.y < rect_bottom(rect);
}

static inline bool rect_encloses(Rect outer, Rect inner) {
    return inner.x >= outer.x && inner.y >= outer.y && rect_right(inner) <= rect_right(outer) &&
           rect_bottom(inner) <= rect_bottom(outer);
}

static inline Rect rect_common(Rect a, Rect b) {
    const double x = fmax(a.x, b.x);
    const double y = fmax(a.y, b.y);
    return (Rect){x, y, fmax(0, fmin(rect_right(a), rect_right(b)) - x),
                  fmax(0, fmin(rect_bottom(a), rect_bottom(b)) - y)};
}

/* The smallest that holds both. */
static inline Rect rect_joining(Rect a, Rect b) {
    const double x = fmin(a.x, b.x);
    const double y = fmin(a.y, b.y);
    return (Rect){x, y, fmax(rect_right(a), rect_right(b)) - x,
                  fmax(rect_bottom(a), rect_bottom(b)) - y};
}

static inline bool rects_meet(Rect a, Rect b) {
    return a.x < rect_right(b) && b.x < rect_right(a) && a.y < rect_bottom(b) &&
           b.y < rect_bottom(a);
}

/* Layouts are made by cutting. Each of these takes a strip, and then a gap, off one side. */
static inline Rect cut_top(Rect *rect, double height, double gap) {
    const Rect strip = {rect->x, rect->y, rect->w, fmin(height, rect->h)};
    const double taken = fmin(height + gap, rect->h);
    rect->y += taken;
    rect->h -= taken;
    return strip;
}

static inline Rect cut_left(Rect *rect, double width, double gap) {
    const Rect strip = {rect->x, rect->y, fmin(width, rect->w), rect->h};
    const double taken = fmin(width + gap, rect->w);
    rect->x += taken;
    rect->w -= taken;
    return strip;
}

static inline Rect cut_bottom(Rect *rect, double height, double gap) {
    height = fmin(height, rect->h);
    const Rect strip = {rect->x, rect_bottom(*rect) - height, rect->w, height};
    rect->h = fmax(0, rect->h - height - gap);
    return strip;
}

static inline Rect cut_right(Rect *rect, double width, double gap) {
    width = fmin(width, rect->w);
    const Rect strip = {rect_right(*rect) - width, rect->y, width, rect->h};
    rect->w = fmax(0, rect->w - width - gap);
    return strip;
}

/* Square cells, from the top left corner of cell (0, 0). */
typedef struct {
    Point origin;
    double cell;
} Lattice;

static inline Rect lattice_span(Lattice lattice, double row, double col, double rows, double cols) {
    return (Rect){lattice.origin.x + col * lattice.cell, lattice.origin.y + row * lattice.cell,
                  cols * lattice.cell, rows * lattice.cell};
}

static inline Rect lattice_cell(Lattice lattice, double row, double col) {
    return lattice_span(lattice, row, col, 1, 1);
}

/* The largest that fits, with cells of at most `max_cell`, in the middle of `area`. */
static inline Lattice lattice_fit(Rect area, double rows, double cols, double max_cell) {
    const double cell = fmin(max_cell, fmin(area.w / cols, area.h / rows));
    const Rect used = rect_around(rect_centre(area), cols * cell, rows * cell);
    return (Lattice){{used.x, used.y}, cell};
}
