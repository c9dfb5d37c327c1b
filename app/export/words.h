/* What does not go with a lesson, or with a worksheet. */
#pragma once

#include "solver/base/error.h"

#define WORDING DECLARE_WORDING
#include "app/export/words.def"
#undef WORDING
