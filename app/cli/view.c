#include "app/cli/commands.h"
bool run_view(const Options *options, Error *error) {
    (void)options;
    return give_up(error, E_CANCELLED);
}
