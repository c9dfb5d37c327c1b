/* The solutions of a class: the files that were named, and those in the folders that were. */
#pragma once

#include "solver/base/error.h"
#include "solver/base/list.h"

typedef struct {
    char *path;
    char *name;  /* as it was given; within a folder, its path from that folder. As UTF-8 */
    char *shown; /* the same on one line, with Hangul in whole syllables */
    int failure; /* the errno of a folder that cannot be listed; or 0 */
} Submission;

typedef LIST(Submission) Roster;

/* In the order of their names. Whatever this says, the caller calls roster_free. */
bool roster_read(const char *const *operands, int count, Roster *out, Error *error);
void roster_free(Roster *roster);
bool is_folder(const char *path);
