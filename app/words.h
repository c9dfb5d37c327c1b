/* What the commands and the desktop say. solver/base/phrase.h explains the blanks. */
#pragma once

#include "render/errors.h"

#define WORDING DECLARE_WORDING
#include "app/cli/words.def"
#undef WORDING
