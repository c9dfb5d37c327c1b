/* A command line, sorted into its command, its options and its operands. No value is read yet.
 */
#pragma once

#include "app/cli/syntax.h"
#include "solver/base/error.h"

typedef struct {
    Command command;
    bool names_command;
    const char *operands[2];          /* NULL where there are fewer; `code` and `record` take two */
    int operand_count;                /* `check` takes any number */
    const char *values[OPTION_COUNT]; /* NULL if it was not given; "" for a switch that was */
} Arguments;

/* `words` leaves out the program's name. On an error, `out` holds what was sorted before it. */
bool arguments_sort(int count, const char *const *words, Arguments *out, Error *error);
/* Of words that were sorted well: every operand, the command first. `out` has room for `count`. */
void arguments_list_operands(int count, const char *const *words, const char **out);
