/* A temporary folder, where a solution is copied, built and run. */
#pragma once

#include "solver/base/error.h"
#include "solver/base/path.h"

/* Starts as all zeroes. Whatever workspace_open says, its owner calls workspace_close. */
typedef struct {
    Path folder;
    char **environment; /* ours, but with TMPDIR in the folder, and no colours */
    char setting[sizeof "TMPDIR=" + PATH_CAPACITY];
} Workspace;

/* Our own tools are given a locale in which they speak English and can name any file. */
bool workspace_open(Workspace *workspace, bool is_for_our_tools, Error *error);
bool workspace_write(const Workspace *workspace, const char *name, const char *text,
                     const char *ending, Error *error);
/* Removes the folder, and all that is in it. */
void workspace_close(Workspace *workspace);
