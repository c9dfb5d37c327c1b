/* What the commands and the window say. solver/base/phrase.h explains the blanks. */
#pragma once

#include "render/errors.h"

#define WORDING DECLARE_WORDING
#include "app/cli/words.def"
#include "app/window/words.def"
#undef WORDING
