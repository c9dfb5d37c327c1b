/* Long work, watched and cancelled from another thread, and shared among the cores. */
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

enum { MAX_THREADS = 16 };
int count_cores(void);
/* Calls `work` on up to `count` threads, this one among them, and waits for them all. */
void run_on_threads(int count, void *(*work)(void *), void *shared);

/* Calls `work` once for each slice, on every core where that pays. False if it was cancelled. */
typedef void SliceWork(void *context, int64_t slice);
bool run_slices(int64_t count, SliceWork *work, void *context, Progress *progress);
