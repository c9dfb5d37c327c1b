/* Every step of a plan in turn, segment after segment, in constant memory. */
#pragma once

#include "render/export/export.h"

/* It starts as {.plan = …}, before the first step. */
typedef struct {
    const ExportPlan *plan;
    const Segment *segment;
    int64_t step;     /* among the segment's own, from 0 */
    Scene scene;      /* at rest there */
    int64_t previous; /* the position of the segment's step before it */
} Walk;

/* False at the end. */
bool walk_on(Walk *walk);
/* How many seconds to rest on the step that it has reached. */
double walk_rest(const Walk *walk);
