/* Where a scene's panels go, in each layout, for a wide area and for a square or tall one. */
#pragma once

#include "render/scene/caption.h"

/* The least room that the scene's panels need, which limits how far its text can grow. */
double layout_magnification(const Scene *scene, Rect area);
/* The area is in magnified units. The caption makes up what `magnification` lacks of the look's
 * scale of text. */
void draw_layout(Picture *picture, const Scene *scene, Rect area, double magnification);
