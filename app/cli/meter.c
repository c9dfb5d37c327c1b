#include "app/cli/meter.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

#include "app/cli/words.def"

enum { BAR_WIDTH = 30 };

static void draw_bar(const Meter *meter, double fraction, double seconds_spent) {
    char bar[BAR_WIDTH + 1] = "";
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = i < fraction * BAR_WIDTH ? '#' : '-';
    Phrase time = {"-:--"};
    if (fraction > 0) {
        const long left = lround(ceil(seconds_spent * (1 - fraction) / fraction));
        time = phrase_printf("%ld:%02ld", left / 60, left % 60);
    }
    const Phrase stage = progress_stage(&meter->progress, meter->language);
    fprintf(stderr, "\r[%s] %3d%%  %s\033[K", bar, (int)(100 * fraction),
            stage.text[0] ? stage.text : PHRASE(meter->language, W_TIME_LEFT, time.text).text);
}

static void tick(void *context) {
    Meter *meter = context;
    const double fraction = progress_fraction(&meter->progress);
    /* It falls when the search gives way to the drawing. */
    meter->ticks = fraction < meter->last_fraction ? 1 : meter->ticks + 1;
    meter->last_fraction = fraction;
    draw_bar(meter, fraction, (double)meter->ticks / TICKS_A_SECOND);
}

void meter_start(Meter *meter, Language language) {
    *meter = (Meter){.language = language};
    if (isatty(STDERR_FILENO))
        ticker_start(&meter->ticker, tick, meter);
}

void meter_stop(Meter *meter) {
    ticker_stop(&meter->ticker);
    if (meter->ticks > 0)
        fputs("\r\033[K", stderr);
}
