/* The panel that shows a method's code, with the line of this step lit, above the values of its
 * variables. Its text is never smaller than the view's `text_size`. Neither of the sizes that it
 * would like changes from step to step. */
#pragma once

#include "render/scene/view.h"

/* What it would like; with less, it breaks its long lines. It reads well down to about 340. */
double code_panel_width(const View *view);
/* What it would like, at that width; with less, down to about 200, it scrolls. Real code is 30 to
 * 120 lines long, so a layout gives it what it can spare. */
double code_panel_height(const View *view, double line_height);
/* In a live scene, the right of its heading is an empty HOT_CODE hotspot. */
void draw_code_panel(const View *view, Rect area);
