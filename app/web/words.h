/* What is said about a page, and in one. solver/base/phrase.h explains the blanks. */
#pragma once

#include "solver/base/phrase.h"

#define WORDING DECLARE_WORDING
#include "app/web/words.def"
#undef WORDING
