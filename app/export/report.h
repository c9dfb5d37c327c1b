/* What `check -o` saves: by the path's ending, the report as a picture or a page, or else the
 * failed case. */
#pragma once

#include "app/cli/options.h"
#include "solver/report/report.h"

/* Refuses a path that is of no use, or where something of the user's would be lost. `solution` is
 * the file that is checked, or NULL. */
bool may_save_report(const char *path, const char *solution, Error *error);
/* A program that passed has no case to save. */
bool save_report(const Options *options, const Report *report, const char *path, Error *error);
