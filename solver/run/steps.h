/* The steps of a run's file, read into its lists and indexed. Only read.c uses this. */
#pragma once

#include "solver/base/json.h"
#include "solver/run/run.h"

typedef struct {
    JsonReader json;
    Run *run;
    Buffer texts; /* the pool, until it is the run's */
    bool lacks_memory;
} RunReader;

/* Each adds to the pool: a string's text, or any value as JSON. null is 0. */
RunText read_text(RunReader *reader);
RunText read_json(RunReader *reader);

void read_steps(RunReader *reader);
/* Makes the histories and the list of changes, once the pool is the run's. False without memory. */
bool index_steps(Run *run);
