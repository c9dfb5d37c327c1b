/* Tries a learner's solution on cases that are made to find slips, and says what it finds. */
#pragma once

#include "solver/report/report.h"

/* All may be left at zero, but that a command needs a `type`. */
typedef struct {
    const PuzzleType *type;
    int cases;
    bool has_seed;
    uint64_t seed;
    bool records_pass; /* a program that passes is recorded too, on the official example */
} CheckPlan;

/* Blocks until it is done. False if there is no verdict: the program does not load, or the runner's
 * progress was cancelled. An error may have several lines. Whatever it says, the caller calls
 * report_free. */
bool check_solution(Runner *runner, CheckPlan plan, Report *out, Error *error);

/* Which puzzle a solution is for: by how many grids its function takes, or failing that by their
 * names in its text. `loaded` is its harness's first word, and `chosen` is the user's word or NULL.
 * NULL on an error. */
const PuzzleType *tell_puzzle(const Runner *runner, const Result *loaded, const PuzzleType *chosen,
                              Error *error);
/* Adds what a harness's first reply says of how the file was loaded. */
void note_loading(const Result *loaded, Sentences *notes);
/* Says why a file cannot be run, from a reply that is RESULT_UNFIT. Always false. */
bool refuse_unfit(const Runner *runner, const Result *result, Error *error);
/* Every puzzle's name, for a message. */
Phrase puzzle_names(void);
