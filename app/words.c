#include "app/words.h"

#define WORDING DEFINE_WORDING
#include "app/cli/words.def"
