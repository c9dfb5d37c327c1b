/* What a command line asks the viewer to open, in the window or in a page. */
#pragma once

#include "app/cli/options.h"
#include "app/viewer/viewer.h"

/* For an INPUT that is no lesson, or none. The caller owns the reading; `diagram` may come out
 * NULL. */
bool open_for_viewer(const Options *options, Opening *out, const Diagram **diagram, Error *error);
/* For one that is. After a success, the caller owns the lesson, which has any slide that is named.
 */
bool read_for_viewer(const Options *options, Lesson *out, LessonOrigin *origin, Error *error);
/* The part of that which follows the reading: where it came from, and whether it has that slide. */
bool find_origin(const Options *options, const Lesson *lesson, LessonOrigin *out, Error *error);
bool wants_start_page(const Options *options);
