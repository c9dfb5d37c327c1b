#include "app/export/words.h"

#define WORDING DEFINE_WORDING
#include "app/export/words.def"
#undef WORDING
