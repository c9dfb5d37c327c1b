/* The errors of outputs and exports. */
#pragma once

#include "solver/base/error.h"
#include "solver/base/path.h"

#define WORDING DECLARE_WORDING
#include "render/errors.def"
#undef WORDING

/* Always false. `cause` is an errno, which it leaves in errno. */
bool cannot_write(Error *error, const char *path, int cause);
