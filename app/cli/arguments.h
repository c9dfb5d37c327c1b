/* A command line, sorted into its command, its options and its operands. No value is read yet.
 */
#pragma once

#include "app/cli/syntax.h"
#include "solver/base/error.h"

typedef struct {
    Command command;
    bool names_command;
    const char *operands[2];          /* NULL where there are fewer; `code` and `record` take two */
    const char *values[OPTION_COUNT]; /* NULL if it was not given; "" for a switch that was */
} Arguments;

/* `words` leaves out the program's name. On an error, `out` holds what was sorted before it. */
bool arguments_sort(int count, const char *const *words, Arguments *out, Error *error);
