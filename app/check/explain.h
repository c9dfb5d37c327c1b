/* Finding out more about a program that has failed. Nothing is said that was not seen. */
#pragma once

#include "app/check/runner.h"

/* Shrinks the failure, and adds the findings, the mistake and the slip to the report. `index` is
 * the failure's place in the list. False without memory. */
bool explain(Runner *runner, CaseList list, int index, Trial *failure, CheckReport *report);
