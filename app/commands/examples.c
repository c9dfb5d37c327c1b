#include <stdio.h>

#include "app/commands/commands.h"

static bool print_json(const Example *example, Error *error) {
    SavedPuzzle saved = {0};
    if (!example_puzzle(example, &saved.puzzle, error))
        return false;
    Trace *trace = trace_open(method_after(NULL, &saved.puzzle), &saved.puzzle);
    char *input = saved_to_json(&saved);
    const bool is_solved =
        trace && input ? trace_complete(trace, NULL, error) : give_up(error, E_NO_MEMORY);
    if (is_solved)
        printf("{\"name\":\"%s\",\"input\":%s,\"answer\":%s}\n", example->name, input,
               answer_json(trace_answer(trace)).text);
    free(input);
    trace_close(trace);
    return is_solved;
}

bool run_examples(const Options *options, Error *error) {
    for (int i = 0; example_at(i); i++) {
        const Example *example = example_at(i);
        if (!options->json)
            printf("%-26s %s\n", example->name, example->teaches->text[options->language]);
        else if (!print_json(example, error))
            return false;
    }
    return true;
}
