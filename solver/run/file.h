/* Makes a run's file of what a recorder wrote.
 *
 * A recorder may be ended at any moment, so it writes nothing that has to be closed. Each step is
 * a newline, then the step as the file has it but for its last bracket. If the program ends, or
 * reaches the limit of steps or size, a newline and the file's ending follow. */
#pragma once

#include "solver/check/runner.h"
#include "solver/run/run.h"

/* What a recorder may write. The rest of a file's size is for its source. */
enum { MAX_RECORDED_BYTES = 100 * 1024 * 1024 };

/* `language` is as the file spells it. `end` is what became of the recorder, which gives the ending
 * if it wrote none. False if nothing was recorded. */
bool write_run_file(const Runner *runner, const char *language, const Puzzle *puzzle,
                    const char *recorded, const Result *end, Buffer *out);
