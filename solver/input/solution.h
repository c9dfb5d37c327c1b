/* Finding where a text defines the function that the judge calls, in any common language. */
#pragma once

#include "solver/input/token.h"

/* The name in the first such definition, or the text's end. `code` has had its comments removed. */
Token find_solution(const char *code);
