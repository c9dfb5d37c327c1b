/* How long a picture should rest. */
#pragma once

#include "render/scene/scene.h"

/* As long as it takes to read the words that `before`, which may be NULL, did not have, and never
 * less than a glance. */
double reading_seconds(const Narration *now, const Narration *before);
