#include "app/lessons/words.h"

#define WORDING DEFINE_WORDING
#include "app/lessons/words.def"
#undef WORDING
