/* Runs a program on many cases, with a process for each core. What it finds does not depend on how
 * many there are. */
#pragma once

#include "app/check/reply.h"
#include "solver/base/workers.h"
#include "solver/puzzle/judge.h"

/* One case, and how the program did on it. */
typedef struct {
    Puzzle puzzle;
    Answer expected;
    Reply reply;
} Trial;

Trial trial_of(Puzzle puzzle);
/* Of a trial that was run. */
CheckVerdict trial_verdict(const Trial *trial);

/* Starts as all zeroes, and ends with runner_stop. */
typedef struct {
    Program program;
    Progress *progress;
    double timeout; /* for one case; a large one gets more */
    Child children[MAX_THREADS];
} Runner;

typedef struct {
    Trial *trials;
    int count;
    /* Whether a trial ends the batch. Every one before it is still run. */
    bool (*ends)(const Trial *trial, const void *context);
    const void *context;
    double deadline; /* as steady_seconds tells it; or 0 */
} Batch;

/* The index of the first trial that ends the batch, or was not run in time; else the count. */
int runner_run(Runner *runner, Batch batch);
/* Loads the solution for the first time. */
Reply runner_load(Runner *runner);
void runner_stop(Runner *runner);
