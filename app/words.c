#include "app/words.h"

#define WORDING DEFINE_WORDING
#include "app/cli/words.def"
#include "app/window/words.def"
