/* What a wrong program answers, beside the right answer. */
#pragma once

#include "render/scene/view.h"

/* Takes a panel off the top of the area, if the scene has a slip to tell. It does so at every step,
 * so that the stage stays where it is. */
void draw_slip(const View *view, Rect *area);
