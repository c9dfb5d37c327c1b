/* Asking a process about one case. solver/check/runner.h has the words that a harness speaks. */
#pragma once

#include "app/check/program.h"

/* Starts a harness, and waits for it to load the solution. */
Result program_load(const Program *program, Child *child, Limits limits);
/* Starts the child if it is not running. */
Result program_ask(const Program *program, Child *child, const Puzzle *puzzle, Limits limits);
