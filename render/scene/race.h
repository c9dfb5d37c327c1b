/* Two methods side by side on one puzzle, above a chart of their work. */
#pragma once

#include "render/scene/view.h"

void draw_race(Picture *picture, const Scene *scene, Rect area);
/* Only the two boards, where there is room for no more. */
void draw_race_boards(Picture *picture, const Scene *scene, Rect area, double text_size);
/* The panel of both methods' attempts and steps. */
double race_chart_height(const View *view, double width);
void draw_race_chart(Picture *picture, const Scene *scene, Rect area);
