/* The keyboard's pointer. Tab takes it to the next thing that can be clicked, the arrows move it
 * within a grid or move a piece, and Enter clicks. So all that a mouse can do, keys can. */
#pragma once

#include "app/viewer/model/state.h"

/* All zeroes is no focus. */
typedef struct {
    bool is_on;
    HotKind kind;
    int part, rank; /* which of the picture's hotspots of that kind and part */
    Point offset;   /* in cells from the grid's corner */
} Focus;

/* False leaves the key to the mode. A Tab past the last thing ends the focus, and is left to the
 * host, so that a page never traps it. */
bool focus_takes_key(Focus *focus, Viewer *viewer, Key key);
/* False if there is no focus. */
bool focus_rect(const Focus *focus, const Viewer *viewer, Rect *out);
/* What it is on, for a screen reader; empty if that has no name. */
Phrase focus_name(const Focus *focus, const Viewer *viewer);
