/* Finding out more about a program that has failed. Nothing is said that was not seen. */
#pragma once

#include "solver/check/report.h"

/* Shrinks the failure, and adds the findings, the mistake and the slip to the report. `index` is
 * the failure's place in the list. False without memory. */
bool explain(Runner *runner, CaseList list, int index, Trial *failure, Report *report);

/* What the cases that a program fails have in common.
 * Says only what holds of `failure` too, and is unlikely to be chance. */
void say_patterns(const Trial *trials, int count, const Trial *failure, Sentences *out);

/* Making a failed case as small as it can be. */
enum { SHRINKING_SECONDS = 15 };

/* Replaces the trial with the simplest that is found to fail in the same way. False if time ran
 * out first. */
bool shrink(Runner *runner, Trial *failure);
/* By size, and then by how much its grids hold; but a blank board comes last. */
bool is_simpler(const Puzzle *a, const Puzzle *b);
