/* The panel that shows a method's code, with the line of this step lit. */
#pragma once

#include "render/scene/view.h"

/* What it would like; with less, it scrolls. */
double code_panel_height(const View *view, double line_height);
void draw_code_panel(const View *view, Rect area);
