/* A progress bar on standard error, with the time left. Only a terminal gets one. */
#pragma once

#include "render/export/watchdog.h"
#include "solver/base/phrase.h"

typedef struct {
    Progress progress;
    Language language;
    Ticker ticker;
    int ticks; /* since this part of the work began */
    double last_fraction;
} Meter;

/* The caller calls meter_stop, which wipes the bar, before it prints anything. */
void meter_start(Meter *meter, Language language);
void meter_stop(Meter *meter);
