/* The mouse or a finger: clicks, drags, zooming, and what it hovers over. Points are in the
 * picture's units. */
#pragma once

#include "app/viewer/model/state.h"

typedef enum {
    GRIP_NONE,
    GRIP_PRESSED,
    GRIP_PANNING,
    GRIP_SCROLLING,
    GRIP_PIECE,
    GRIP_WIDGET
} Grip;

typedef struct {
    Point at, pressed_at;
    Grip grip;
    Hotspot pressed;
} Pointer;

#define NOWHERE_ON_SCREEN ((Point){-1, -1})

void pointer_press(Pointer *pointer, Viewer *viewer, Point at);
void pointer_move(Pointer *pointer, Viewer *viewer, Point at);
void pointer_release(Pointer *pointer, Viewer *viewer, Point at);
/* Lets go of whatever it holds, which is left as it was. */
void pointer_let_go(Pointer *pointer, Viewer *viewer);
/* Over long code or words it scrolls instead. False if neither is at that point. */
bool zoom_at(Viewer *viewer, Point at, double doublings, Point shift);

/* Whether a click there is for the mode on top to answer. */
bool takes_gestures(const Viewer *viewer, const Hotspot *hotspot);
/* Hands a click, or with a `drag` in cells the end of one, to the mode on top. */
void make_gesture(Viewer *viewer, const Hotspot *hotspot, Point at, const Point *drag);
/* Names what lies at a point; empty if it has no name. */
Phrase tip_at(const Viewer *viewer, Point at);
/* Whether a drag that starts there would move something. */
bool is_draggable(const Viewer *viewer, Point at);

/* Scrolling code, or a slide's words, that are longer than their panel.
 * Down by that many rows. `scroller` is a HOT_SCROLLER. */
void scroll_by(Viewer *viewer, const Hotspot *scroller, double rows);
double first_row_shown(const Hotspot *scroller);
/* How many rows a drag down by one unit scrolls, if it began at that point. */
double rows_per_unit(const Hotspot *scroller, Point pressed_at);
