/* Scrolling code, or a slide's words, that are longer than their panel. */
#pragma once

#include "app/viewer/model/desk.h"

/* Down by that many rows. `scroller` is a HOT_SCROLLER. */
void scroll_by(Desk *desk, const Hotspot *scroller, double rows);
/* How many rows a drag down by one unit scrolls, if it began at that point. */
double rows_per_unit(const Hotspot *scroller, Point pressed_at);
