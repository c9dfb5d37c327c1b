/* The errors of outputs and exports. */
#pragma once

#include "render/errors.def"
#include "solver/base/error.h"
#include "solver/base/path.h"

/* Always false. `cause` is an errno, which it leaves in errno. */
bool cannot_write(Error *error, const char *path, int cause);
