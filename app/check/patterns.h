/* What the cases that a program fails have in common. */
#pragma once

#include "app/check/runner.h"

/* Says only what holds of `failure` too, and is unlikely to be chance. */
void say_patterns(const Trial *trials, int count, const Trial *failure, Sentences *out);
