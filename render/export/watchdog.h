/* Cairo and the encoders cannot be interrupted, and a large picture keeps them for seconds. A
 * Watchdog sees to it that a cancel ends a command at once all the same. */
#pragma once

#include <pthread.h>

#include "solver/base/progress.h"

enum { TICKS_A_SECOND = 10 };

/* Calls a function at every tick, from a thread of its own. All zeroes is one that never began. */
typedef struct {
    void (*tick)(void *context);
    void *context;
    bool is_ticking, is_over;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t ended;
} Ticker;

void ticker_start(Ticker *ticker, void (*tick)(void *context), void *context);
/* Waits for a tick that has begun. */
void ticker_stop(Ticker *ticker);

typedef struct {
    /* The caller fills these in. */
    const Progress *progress;
    void (*discard)(void *drafts); /* removes what is half made; NULL if nothing is */
    void *drafts;
    void (*quit)(void); /* ends the process; with NULL, the work is left to end in its own time */

    Ticker ticker;
    int unheard_ticks;
} Watchdog;

/* If a cancel comes and watchdog_stop does not soon follow, it discards and quits. */
void watchdog_start(Watchdog *watchdog);
void watchdog_stop(Watchdog *watchdog);
