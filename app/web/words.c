#include "app/web/words.h"

#define WORDING DEFINE_WORDING
#include "app/web/words.def"
