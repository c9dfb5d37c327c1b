/* A learner's own source, with its lines numbered. It may be of any length, and hold any text. */
#pragma once

#include "render/scene/code/dialect.h"
#include "render/scene/view.h"
#include "solver/run/run.h"

/* Lines count from 1. All but the first two may be zeroes. */
typedef struct {
    const char *text;
    const Dialect *dialect;
    int lit_first, lit_last;
    const int *marked; /* lines whose numbers stand out */
    int marked_count;
    const RunStep *near; /* steps whose lines should stay in view too */
    int near_count;
    bool is_clickable; /* each row is a HOT_BOARD of PART_LINE, whose value is its line */
} LearnerSource;

enum { PART_LINE };

/* What it would like; with less, it breaks its long lines. */
double learner_source_width(const View *view, const LearnerSource *source);
/* From the top of the area, scrolled to its lit lines. The view needs no trace. */
void draw_learner_source(const View *view, Rect area, const LearnerSource *source);
void draw_line_number(const View *view, Rect area, const LearnerSource *source, int line,
                      double size);
