/* Finding a name in a list, and the nearest one to a slip of the fingers. */
#pragma once

#include "solver/base/error.h"

/* The index of `name`, or -1 and an error that calls it a `noun` and offers the nearest. */
int name_find(const char *name, const char *const *names, int count, const Wording *noun,
              Error *error);

/* The index of the name that `typed` most likely meant, or -1 if none is near. */
int name_nearest(const char *typed, const char *const *names, int count);

/* Reads a whole decimal number, with an optional minus. One too large to hold is clamped. */
bool parse_integer(const char *text, int64_t *out);
