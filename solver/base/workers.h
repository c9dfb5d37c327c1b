/* Work that is shared among the cores. Where there are no threads, as in the page, the caller does
 * it all. */
#pragma once

#include "solver/base/progress.h"

#ifdef __wasi__
typedef bool Mutex;
#else
#include <pthread.h>
typedef pthread_mutex_t Mutex;
#endif

void mutex_open(Mutex *mutex);
void mutex_close(Mutex *mutex);
void mutex_enter(Mutex *mutex);
void mutex_leave(Mutex *mutex);

enum { MAX_THREADS = 16 };
int count_cores(void);
/* Calls `work` on up to `count` threads, this one among them, and waits for them all. */
void run_on_threads(int count, void *(*work)(void *), void *shared);
