#include "app/cli/commands.h"
#include "app/words.h"

bool run_check(const Options *options, Error *error) {
    return refuse(error, E_NO_INPUT, COMMAND_NAMES[options->command]);
}
