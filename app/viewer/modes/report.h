/* A check's report on the screen. The learner's run and the right search open above it, as visits.
 * A mode that shows one beside something of its own starts with a ReportMode too, and takes these
 * parts for its table. */
#pragma once

#include "app/viewer/model/state.h"

typedef struct {
    Mode mode;
    Report report; /* it has no type while there is none */
    bool is_alone; /* the window was opened for it, so there is nothing to go back to */
} ReportMode;

/* Takes the report over, and leaves all zeroes, in place of any that is open. */
void open_report(Viewer *viewer, Report *report, bool is_alone);
bool report_is_open(const Viewer *viewer);

/* The report's scene, and under it the ways on. */
void draw_report_and_ways(Mode *mode, Rect area);
void draw_report_tabs(Mode *mode, Rect *row);
Scene scene_of_report(const Mode *mode);
void visit_square(Mode *mode, const Scene *scene, Gesture gesture);
void speak_report(const Mode *mode, Buffer *out);
extern const Control REPORT_CONTROLS[];
