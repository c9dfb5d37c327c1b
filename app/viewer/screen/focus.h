/* The keyboard's pointer. Tab takes it to the next thing that can be clicked, the arrows move it
 * within a grid or move a piece, and Enter or Space clicks. So all that a mouse can do, keys can.
 * Each mode has its own, which is there again when a dialog over that mode closes. */
#pragma once

#include "app/viewer/model/state.h"

/* False leaves the key to the mode. A Tab past the last thing ends the focus. */
bool focus_takes_key(Viewer *viewer, Key key);
/* NULL if there is no focus. */
const Hotspot *focused_hotspot(const Viewer *viewer, const Focus *focus);
/* The part of it that a click would hit: in a grid, one cell. */
Rect focus_rect(const Focus *focus, const Hotspot *hotspot);
/* The focus that is on that hotspot; in a grid, on its first cell. */
Focus focus_on(const Viewer *viewer, const Hotspot *hotspot);
/* Once what had the focus is gone, the screen's main button gets it, if there is one. */
void focus_recover(Viewer *viewer);

/* Whether the hotspot is a control: one that is not under a dialog, and is not only scenery. */
bool is_control(const Viewer *viewer, const Hotspot *hotspot);
bool is_grid(const Hotspot *hotspot);
/* A grid's cells that are in sight. */
Box cells_in_sight(const Hotspot *grid);
/* What the focus is on, for a screen reader; empty if only the words that are drawn on it say. */
Phrase focus_name(const Focus *focus, const Viewer *viewer);
