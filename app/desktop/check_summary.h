/* What a check found, as the window's dialog tells it. */
#pragma once

#include "app/check/check.h"
#include "app/viewer/host.h"

/* Fills in the task's message, and its failed case if there is one. */
void sum_up_check(const CheckReport *report, Task *task);
/* What follows the first line of a refusal is the compiler's, and goes in the code font. */
void style_refusal(Error *error);
