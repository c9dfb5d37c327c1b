/* Every word that a scene shows. solver/phrase.h explains the blanks. */
#pragma once

#include "solver/phrase.h"

#define WORDING DECLARE_WORDING
#include "render/scene/words.def"
#undef WORDING
