#include "app/cli/commands.h"
#include "app/words.h"

bool run_code(const Options *options, Error *error) {
    return refuse(error, E_NO_INPUT, COMMAND_NAMES[options->command]);
}
