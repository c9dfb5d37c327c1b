/* A function for each command. Nothing reaches standard output before the input is known good. */
#pragma once

#include "app/cli/options.h"

bool run_view(const Options *options, Error *error);
bool run_solve(const Options *options, Error *error);
bool run_trace(const Options *options, Error *error);
bool run_export(const Options *options, Error *error);
bool run_random(const Options *options, Error *error);
bool run_examples(const Options *options, Error *error);
bool run_lessons(const Options *options, Error *error);
bool run_record(const Options *options, Error *error);
bool run_code(const Options *options, Error *error);
bool run_check(const Options *options, Error *error);
/* Whether `check` was given several solutions; and what it then does. */
bool is_class(const Options *options);
bool run_class(const Options *options, Error *error);

/* Opens the window on a report, which it takes over. */
bool view_report(const Options *options, Report *report, Error *error);

void print_help(const Options *options);
