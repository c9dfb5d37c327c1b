/* Two methods side by side on one puzzle, above a chart of their work. */
#pragma once

#include "render/scene/scene.h"

void draw_race(Picture *picture, const Scene *scene, Rect area);
/* Only the two boards, for a cell of a sheet. */
void draw_race_boards(Picture *picture, const Scene *scene, Rect area);
Narration race_narration(const Scene *scene);
