/* Every word that a scene shows. solver/base/phrase.h explains the blanks. */
#pragma once

#include "render/picture/styled.h"

#define WORDING DECLARE_WORDING
#include "render/scene/words.def"
#undef WORDING
