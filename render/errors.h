/* The errors of outputs and exports. */
#pragma once

#include "solver/error.h"

#define WORDING DECLARE_WORDING
#include "render/errors.def"
#undef WORDING

/* A path, fit to quote in a message. */
Phrase quote_path(const char *path);
/* Always false. `cause` is an errno. */
bool cannot_write(Error *error, const char *path, int cause);
