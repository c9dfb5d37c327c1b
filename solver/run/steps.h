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
/* Each is false without memory. The first makes the histories, and the second the places and the
 * list of changes, once the pool is the run's. */
bool index_steps(Run *run);
bool find_places(Run *run);
