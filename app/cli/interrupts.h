/* While a learner's program runs, a signal only cancels the work. It ends us afterwards, when that
 * program's processes and files are gone. */
#pragma once

#include "solver/base/phrase.h"
#include "solver/base/progress.h"

/* Starts a progress bar too. The caller calls interrupts_allow before it prints anything. */
Progress *interrupts_put_off(Language language);
/* For one who has something to print before a signal ends us. */
void interrupts_stop_bar(void);
/* Does not return if a signal came. */
void interrupts_allow(void);
