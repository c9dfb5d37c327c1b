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
/* The characters that its fonts hold. */
extern const char page_characters[];

/* Adds the bytes of a font that has the text's other characters, so that a teacher's words look
 * like ours. Nothing, if there are none or HarfBuzz is missing: the reader's system then has to. */
void cut_font_for(Font font, const char *text, Buffer *out);
