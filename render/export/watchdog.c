#include "render/export/watchdog.h"

#include <time.h>

enum { NANOSECONDS = 1000000000, TICKS_OF_GRACE = 3 };

/* False once it is stopped. */
static bool wait_a_tick(Ticker *ticker) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_nsec += NANOSECONDS / TICKS_A_SECOND;
    until.tv_sec += until.tv_nsec / NANOSECONDS;
    until.tv_nsec %= NANOSECONDS;
    pthread_mutex_lock(&ticker->lock);
    while (!ticker->is_over && pthread_cond_timedwait(&ticker->ended, &ticker->lock, &until) == 0)
        continue;
    const bool goes_on = !ticker->is_over;
    pthread_mutex_unlock(&ticker->lock);
    return goes_on;
}

static void *keep_ticking(void *shared) {
    Ticker *ticker = shared;
    while (wait_a_tick(ticker))
        ticker->tick(ticker->context);
    return NULL;
}

void ticker_start(Ticker *ticker, void (*tick)(void *context), void *context) {
    *ticker = (Ticker){tick, context, .lock = PTHREAD_MUTEX_INITIALIZER,
                       .ended = PTHREAD_COND_INITIALIZER};
    ticker->is_ticking = pthread_create(&ticker->thread, NULL, keep_ticking, ticker) == 0;
}

void ticker_stop(Ticker *ticker) {
    if (!ticker->is_ticking)
        return;
    pthread_mutex_lock(&ticker->lock);
    ticker->is_over = true;
    pthread_cond_signal(&ticker->ended);
    pthread_mutex_unlock(&ticker->lock);
    pthread_join(ticker->thread, NULL);
    ticker->is_ticking = false;
}

static void watch(void *context) {
    Watchdog *watchdog = context;
    if (!progress_cancelled(watchdog->progress) || ++watchdog->unheard_ticks <= TICKS_OF_GRACE)
        return;
    if (watchdog->discard)
        watchdog->discard(watchdog->drafts);
    watchdog->quit();
}

void watchdog_start(Watchdog *watchdog) {
    if (watchdog->quit)
        ticker_start(&watchdog->ticker, watch, watchdog);
}

void watchdog_stop(Watchdog *watchdog) {
    ticker_stop(&watchdog->ticker);
}
