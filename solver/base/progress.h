/* Long work, watched and cancelled from another thread. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

/* Starts as all zeroes. Wherever one is asked for, NULL means that nobody is watching. */
typedef struct {
    _Atomic int64_t done, total;
    atomic_bool cancelled;
} Progress;

void progress_begin(Progress *progress, int64_t total);
void progress_advance(Progress *progress);
bool progress_cancelled(const Progress *progress);
/* From 0 to 1. */
double progress_fraction(const Progress *progress);
