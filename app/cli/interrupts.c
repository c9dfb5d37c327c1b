#include "app/cli/interrupts.h"

#include <signal.h>

#include "app/cli/meter.h"
#include "solver/base/basics.h"

static const int ENDING_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

/* Where the signal handler can reach them. */
static Meter meter;
static volatile sig_atomic_t caught;
static struct sigaction before[COUNT_OF(ENDING_SIGNALS)];

static void put_off(int signal_number) {
    caught = signal_number;
    meter.progress.cancelled = true;
}

Progress *interrupts_put_off(Language language) {
    meter_start(&meter, language);
    for (int i = 0; i < COUNT_OF(ENDING_SIGNALS); i++) {
        sigaction(ENDING_SIGNALS[i], NULL, &before[i]);
        if (ENDING_SIGNALS[i] != SIGHUP || before[i].sa_handler != SIG_IGN) /* as under nohup */
            sigaction(ENDING_SIGNALS[i], &(struct sigaction){.sa_handler = put_off}, NULL);
    }
    return &meter.progress;
}

void interrupts_stop_bar(void) {
    meter_stop(&meter);
    meter.ticks = 0;
}

void interrupts_allow(void) {
    interrupts_stop_bar();
    for (int i = 0; i < COUNT_OF(ENDING_SIGNALS); i++)
        sigaction(ENDING_SIGNALS[i], &before[i], NULL);
    if (caught)
        raise(caught);
}
