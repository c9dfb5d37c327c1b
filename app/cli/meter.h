/* A progress bar on standard error, with the time left. Only a terminal gets one. */
#pragma once

#include <pthread.h>

#include "solver/base/phrase.h"
#include "solver/base/progress.h"

typedef struct {
    Progress progress;
    Language language;
    bool is_ticking, is_over;
    pthread_t ticker;
    pthread_mutex_t lock;
    pthread_cond_t ended;
} Meter;

/* The caller calls meter_stop, which wipes the bar, before it prints anything. */
void meter_start(Meter *meter, Language language);
void meter_stop(Meter *meter);
