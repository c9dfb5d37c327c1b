#include "render/scene/words.h"

#define WORDING DEFINE_WORDING
#include "render/scene/words.def"
#undef WORDING
