/* Checks a solution with processes of this machine. It runs with the user's own rights: this is no
 * sandbox. */
#pragma once

#include "solver/check/check.h"

/* One of `path`, `text` and `command` is set. All else may be left at zero. */
typedef struct {
    const char *path;    /* of the solution's file, or "-" for standard input */
    const char *text;    /* a solution with no name, as when it is pasted */
    const char *command; /* for `sh -c` */
    const char *name;    /* of the file, for its report, if that is not `path` */
    CheckPlan plan;
    double timeout; /* for one case, in seconds */
} CheckRequest;

/* As check_solution, and so it belongs on a thread of its own in a window. It prints nothing,
 * handles no signal but Ctrl+Z's, and leaves no process or file behind. */
bool check_run(const CheckRequest *request, Progress *progress, Report *out, Error *error);

/* Adds the file of a solution's run on a case; with no `puzzle`, on the official example. False if
 * there is no run to watch. It blocks, and leaves nothing behind, as check_run does. */
bool record_run(const CheckRequest *request, const Puzzle *puzzle, Progress *progress, Buffer *out,
                Error *error);
