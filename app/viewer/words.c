#include "app/viewer/words.h"

#define WORDING DEFINE_WORDING
#include "app/viewer/words.def"
