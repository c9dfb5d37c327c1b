/* Editors and blogs turn hyphens, quotes and spaces into characters that only look like them. */
#pragma once

#include "solver/base/error.h"

/* False if the word holds one, with an error that names it and says what to type. */
bool check_lookalikes(const char *word, Error *error);
/* What follows the hyphens and dashes that the word starts with. */
const char *after_dashes(const char *word);
