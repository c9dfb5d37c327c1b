/* What the window says around the scene. solver/base/phrase.h explains the blanks. */
#pragma once

#include "solver/base/phrase.h"

#define WORDING DECLARE_WORDING
#include "app/viewer/words.def"
#undef WORDING
