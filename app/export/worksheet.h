/* --worksheet: one PDF, with a worksheet or its key for each puzzle of the input. */
#pragma once

#include "app/cli/options.h"
#include "app/input.h"
#include "solver/base/progress.h"

enum { MAX_WORKSHEETS = 100 };

typedef struct {
    const Options *options;
    Input input;
    size_t first, count; /* of the input's puzzles */
} Worksheets;

/* Checks the options and the input. After a success, the caller closes the input. */
bool worksheets_open(const Options *options, Worksheets *out, Error *error);
bool worksheets_export(const Worksheets *sheets, Progress *progress, Error *error);
