/* The panel of a run's source, with the step's line lit, above the values of its variables. */
#pragma once

#include "render/scene/view.h"

/* Takes the panel's room off the side or the foot of an area. */
Rect cut_source_panel(const View *view, Rect *area);
void draw_source_panel(const View *view, Rect area);

/* How a run ended, as one sentence of styled text. */
Phrase run_outcome(const Run *run, Language language);
