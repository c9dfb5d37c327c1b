/* Makes a run's file of what a recorder wrote.
 *
 * A recorder may be ended at any moment, so it writes nothing that has to be closed. Each step is
 * a newline, then the step as the file has it but for its last bracket. At the limit of
 * steps or of size, a newline and the file's ending follow. */
#pragma once

#include "solver/check/runner.h"
#include "solver/run/run.h"

/* What a recorder may write. The rest of a file's size is for its source. */
enum { MAX_RECORDED_BYTES = 100 * 1024 * 1024 };

typedef struct {
    const char *name, *language, *source; /* as the file has them */
    const Puzzle *puzzle;
    const char *steps; /* all that the recorder wrote */
    const Result *end; /* its harness's reply, or what became of it */
} Recording;

/* Adds nothing, and is false, if there is no step. */
bool write_run_file(const Recording *recording, Buffer *out);

typedef struct {
    int steps;
    RunEndKind end;
} RunSummary;

/* Of a file just as write_run_file made it. This takes far less time than to read it. */
RunSummary summarise_run_file(const char *file);
