#include "render/lesson/words.h"

#define WORDING DEFINE_WORDING
#include "render/lesson/words.def"
#undef WORDING
