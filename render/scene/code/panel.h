/* The panel that shows a method's code, with the line of this step lit, above the values of its
 * variables. Its text is never smaller than the view's `text_size`. Neither of the sizes that it
 * would like changes from step to step. */
#pragma once

#include "render/scene/code/dialect.h"
#include "render/scene/code/rows.h"

/* What it would like; with less, it breaks its long lines. It reads well down to about 340. */
double code_panel_width(const View *view);
/* Whether a panel of that height has room for every line, if not for the values. */
bool code_fits(const View *view, double height);
/* With every line, and the values. */
double code_whole_height(const View *view);
/* What it would like, for up to 15 lines. Real code is longer and scrolls, so it can use more; it
 * reads well down to about 200. */
double code_panel_height(const View *view, double line_height);
/* In a live scene, the right of its heading is an empty HOT_CODE hotspot. */
void draw_code_panel(const View *view, Rect area);

/* A row's part of a line, in colour. The line is read from its start, where a comment may be. */
void draw_code_row(const View *view, const Dialect *dialect, Rect area, const char *line,
                   CodeRow row, double size);
/* Behind the rows of the step's line. It reaches a little to their left. */
void draw_lit_band(const View *view, Rect rows);
