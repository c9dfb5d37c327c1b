/* Long work in slices, which can stop when its time is up and go on later. */
#pragma once

#include <math.h>

#include "solver/base/progress.h"

#define NO_TIME_LIMIT HUGE_VAL

/* All zeroes is no work at all. */
typedef struct {
    int64_t count;
    void (*work)(void *context, int64_t slice); /* many threads call it at once */
    void (*finish)(void *context);              /* after the last slice; or NULL */
    void *context;                              /* one malloc'd block, which the owner frees */
    int64_t done;
} Slices;

/* Works for about that long, on every core where that pays, and does at least one slice unless it
 * is cancelled. True once the work is finished; it is not to be called after that. */
bool slices_run(Slices *slices, double seconds, Progress *progress);

/* A clock that never goes back. */
double steady_seconds(void);
