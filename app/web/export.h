/* An export to x.html: the viewer, opened as `view` would open it. */
#pragma once

#include "app/cli/options.h"
#include "render/lesson/lesson.h"
#include "solver/report/report.h"

/* `lesson` is the input if that is one, and else NULL. */
bool export_page(const Options *options, Lesson *lesson, Error *error);
/* A page that opens on the report, with its run. It holds the program's text. */
bool export_report_page(const Options *options, const Report *report, Error *error);

/* The page as the build made it, with a %%NAME%% for each part that an export fills in.
 * Empty in a program that was built without the page. */
extern const char page_template[];
