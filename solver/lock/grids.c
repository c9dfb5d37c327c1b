/* The key and the lock, as grids to read and to save. */
#include "solver/lock/type.h"

static const GridKind KEY = {.name = "key", .is_key = true, .values = 2, .blank = HOLE};
static const GridKind LOCK = {.name = "lock", .values = 2, .blank = BUMP};

const GridKind *const LOCK_GRIDS[] = {&KEY, &LOCK, NULL};
