/* Long work, watched and cancelled from another thread. */
#pragma once

#include <stdatomic.h>

#include "solver/base/phrase.h"

/* Starts as all zeroes. Wherever one is asked for, NULL means that nobody is watching. */
typedef struct {
    _Atomic int64_t done, total;
    _Atomic(const Wording *) stage; /* what is being done, or NULL; it takes `done` and `total` */
    atomic_bool cancelled;
} Progress;

void progress_begin(Progress *progress, int64_t total);
void progress_begin_stage(Progress *progress, int64_t total, const Wording *stage);
void progress_advance(Progress *progress);
bool progress_cancelled(const Progress *progress);
/* From 0 to 1. */
double progress_fraction(const Progress *progress);
/* "" if the work has not named its stage. */
Phrase progress_stage(const Progress *progress, Language language);
