/* What can go wrong with a slide, a draft or a packed lesson. */
#pragma once

#include "solver/base/error.h"

#define WORDING DECLARE_WORDING
#include "render/lesson/words.def"
#undef WORDING
