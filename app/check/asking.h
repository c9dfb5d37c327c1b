/* Asking a process about one case. solver/check/runner.h has the words that a harness speaks. */
#pragma once

#include "app/check/program.h"

/* Starts a harness, and waits for it to load the solution. */
Result program_load(const Program *program, Child *child, Limits limits);
/* Starts the child if it is not running. */
Result program_ask(const Program *program, Child *child, const Puzzle *puzzle, Limits limits);
/* The same of a command. With `prints`, all that it prints goes there, and the answer is lost. */
Result program_ask_command(const Program *program, Child *child, const Puzzle *puzzle,
                           Limits limits, Prints *prints);
/* As Runner.inspect, in processes of its own. */
void program_inspect(const Program *program, const Puzzle *puzzle, ResultKind kind, Limits limits,
                     Inspection *out);
/* Adds the file of its run on a case, unless no step was recorded, and returns how it ended. The
 * child is started if it is not running, and is stopped after. */
Result program_record(const Program *program, Child *child, const Puzzle *puzzle, Limits limits,
                      Buffer *out);
