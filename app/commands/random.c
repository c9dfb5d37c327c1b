#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "app/commands/commands.h"
#include "solver/puzzle/judge.h"

static uint64_t fresh_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (uint64_t)now.tv_sec << 30 ^ (uint64_t)now.tv_nsec ^ (uint64_t)getpid() << 44;
}

static bool print_puzzle(const SavedPuzzle *saved, Error *error) {
    char *json = saved_to_json(saved);
    if (!json)
        return give_up(error, E_NO_MEMORY);
    puts(json);
    free(json);
    return true;
}

/* The very cases of a check with the same seed and count. */
static bool print_tricky(const Options *options, Error *error) {
    const CaseList list =
        case_list(options->recipe.type, options->has_seed ? options->seed : USUAL_CASE_SEED,
                  (int)options->count);
    for (int i = 0; i < list.count && !ferror(stdout); i++) {
        if (!print_puzzle(&(SavedPuzzle){.puzzle = case_at(list, i)}, error))
            return false;
    }
    return true;
}

bool run_random(const Options *options, Error *error) {
    if (options->is_tricky)
        return print_tricky(options, error);
    Rng rng = {options->has_seed ? options->seed : fresh_seed()};
    SavedPuzzle saved = {0};
    for (int64_t i = 0; i < max_int64(1, options->count) && !ferror(stdout); i++) {
        if (!random_puzzle(&rng, options->recipe, &saved.puzzle, error) ||
            !print_puzzle(&saved, error))
            return false;
    }
    return true;
}
