#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "app/cli/commands.h"

static uint64_t fresh_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (uint64_t)now.tv_sec << 30 ^ (uint64_t)now.tv_nsec ^ (uint64_t)getpid() << 44;
}

bool run_random(const Options *options, Error *error) {
    Rng rng = {options->has_seed ? options->seed : fresh_seed()};
    SavedPuzzle saved = {0};
    for (int64_t i = 0; i < max_int64(1, options->count) && !ferror(stdout); i++) {
        if (!random_puzzle(&rng, options->recipe, &saved.puzzle, error))
            return false;
        char *json = saved_to_json(&saved);
        if (!json)
            return give_up(error, E_NO_MEMORY);
        puts(json);
        free(json);
    }
    return true;
}
