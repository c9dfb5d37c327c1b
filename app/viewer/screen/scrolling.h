/* Code that is longer than its panel follows the step, until the user scrolls it. */
#pragma once

#include "app/viewer/model/desk.h"

/* Down by that many rows. `listing` is a HOT_LISTING. */
void scroll_listing(Desk *desk, const Hotspot *listing, double rows);
/* How many rows a drag down by one unit scrolls, if it began at that point. */
double rows_per_unit(const Hotspot *listing, Point pressed_at);
