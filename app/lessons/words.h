/* What can be wrong with a lesson's file. */
#pragma once

#include "solver/base/error.h"

#define WORDING DECLARE_WORDING
#include "app/lessons/words.def"
#undef WORDING
