#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "app/cli/words.def"
#include "app/commands/commands.h"

enum { EXIT_REFUSED = 2, EXIT_FOUND = 3 };

static bool run(const Options *options, Error *error) {
    static bool (*const COMMANDS[COMMAND_COUNT])(const Options *, Error *) = {
        [COMMAND_VIEW] = run_view,       [COMMAND_SOLVE] = run_solve,
        [COMMAND_TRACE] = run_trace,     [COMMAND_EXPORT] = run_export,
        [COMMAND_RANDOM] = run_random,   [COMMAND_EXAMPLES] = run_examples,
        [COMMAND_LESSONS] = run_lessons, [COMMAND_CODE] = run_code,
        [COMMAND_CHECK] = run_check,     [COMMAND_RECORD] = run_record,
    };
    if (options->wants_help)
        print_help(options);
    else if (options->wants_version)
        puts("quarterturn " QUARTERTURN_VERSION);
    else
        return COMMANDS[options->command](options, error);
    return true;
}

/* A reader that has had enough, as `head` has, is no failure. */
static bool flush_output(Error *error) {
    return (fflush(stdout) == 0 && !ferror(stdout)) || errno == EPIPE ||
           give_up(error, E_STANDARD_OUTPUT, strerror(errno));
}

int main(int argc, char **argv) {
    /* A failed write is to be an error that can be reported and cleaned up after. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    Options options;
    Error error;
    if (options_parse(argc - 1, (const char *const *)argv + 1, &options, &error) &&
        run(&options, &error) && flush_output(&error))
        return EXIT_SUCCESS;
    if (error.kind == ERROR_FOUND)
        return EXIT_FOUND;
    fprintf(stderr, "quarterturn: %s\n", error.message[options.language].text);
    return error.kind == ERROR_REFUSED ? EXIT_REFUSED : EXIT_FAILURE;
}
