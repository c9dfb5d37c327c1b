/* A check's report as a scene: the learner's source beside what was found, the maps, and the case.
 */
#pragma once

#include "render/scene/panels.h"
#include "render/scene/report/words.def"
#include "solver/report/report.h"

/* It stands at the attempt that decides the failed case. The report must outlive it. */
Scene report_scene(const Report *report, Look look);
/* Any pane but PANE_ALL leaves the source out, as a narrow area does. */
void draw_report(Picture *picture, const Scene *scene, Rect area);

/* map.c. A panel's hotspot is a HOT_MAP, whose `part` is the map and whose `value` is the panel. */

/* Takes its room off the top of the area. */
void draw_case_map(const View *view, int which, Rect *area);
/* The case of the square at a point of such a hotspot. False if it has none. */
bool case_at_square(const Report *report, const Hotspot *hotspot, Point at, Puzzle *out,
                    Choice *deciding);
/* What to show under the pointer there. */
Phrase name_square(const Scene *scene, const Hotspot *hotspot, Point at);
