/* What a wrong program answers, beside the right answer. */
#pragma once

#include "render/scene/view.h"

/* Takes a panel off the top of the area, if the scene has a slip to tell. It does so at every step,
 * so that the stage stays where it is. */
void draw_slip_panel(const View *view, Rect *area);

/* Whether this is the step that the wrong program gets wrong. */
bool is_at_slip(const View *view);
/* The story and the two answers, at the view's size of text. The scene has a slip. */
double slip_height(const View *view, double width);
void draw_slip(const View *view, Rect area);
