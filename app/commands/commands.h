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

/* Opens the window on the attempt that a checked program gets wrong. */
bool view_puzzle(const Options *options, const SavedPuzzle *saved, const Slip *slip, Error *error);

void print_help(const Options *options);
