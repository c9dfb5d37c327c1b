#include "app/cli/meter.h"

#include <math.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "app/words.h"

enum { BAR_WIDTH = 30, TICKS_A_SECOND = 10, NANOSECONDS = 1000000000 };

static void draw_bar(const Meter *meter, double fraction, double seconds_spent) {
    char bar[BAR_WIDTH + 1] = "";
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = i < fraction * BAR_WIDTH ? '#' : '-';
    Phrase time = {"-:--"};
    if (fraction > 0) {
        const long left = lround(ceil(seconds_spent * (1 - fraction) / fraction));
        time = phrase_printf("%ld:%02ld", left / 60, left % 60);
    }
    fprintf(stderr, "\r[%s] %3d%%  %s\033[K", bar, (int)(100 * fraction),
            phrase_fill(meter->language, NUMBERS_PLAIN, BLANKS(W_TIME_LEFT, time.text)).text);
}

/* False once the work is over. */
static bool wait_a_tick(Meter *meter) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_nsec += NANOSECONDS / TICKS_A_SECOND;
    until.tv_sec += until.tv_nsec / NANOSECONDS;
    until.tv_nsec %= NANOSECONDS;
    pthread_mutex_lock(&meter->lock);
    while (!meter->is_over && pthread_cond_timedwait(&meter->ended, &meter->lock, &until) == 0)
        continue;
    const bool goes_on = !meter->is_over;
    pthread_mutex_unlock(&meter->lock);
    return goes_on;
}

static void *tick(void *shared) {
    Meter *meter = shared;
    int ticks = 0;
    double last_fraction = 0;
    while (wait_a_tick(meter)) {
        const double fraction = progress_fraction(&meter->progress);
        ticks = fraction < last_fraction ? 1 : ticks + 1; /* the search gave way to the drawing */
        last_fraction = fraction;
        draw_bar(meter, fraction, (double)ticks / TICKS_A_SECOND);
    }
    if (ticks > 0)
        fputs("\r\033[K", stderr);
    return NULL;
}

void meter_start(Meter *meter, Language language) {
    *meter = (Meter){
        .language = language, .lock = PTHREAD_MUTEX_INITIALIZER, .ended = PTHREAD_COND_INITIALIZER};
    meter->is_ticking =
        isatty(STDERR_FILENO) && pthread_create(&meter->ticker, NULL, tick, meter) == 0;
}

void meter_stop(Meter *meter) {
    if (!meter->is_ticking)
        return;
    pthread_mutex_lock(&meter->lock);
    meter->is_over = true;
    pthread_cond_signal(&meter->ended);
    pthread_mutex_unlock(&meter->lock);
    pthread_join(meter->ticker, NULL);
}
