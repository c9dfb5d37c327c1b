#include <stdio.h>

#include "app/cli/commands.h"
#include "solver/record.h"

static bool print_json(const Example *example, Error *error) {
    Lesson lesson = {0};
    if (!example_puzzle(example, &lesson.puzzle, error))
        return false;
    Trace *trace = trace_open(method_after(NULL, &lesson.puzzle), &lesson.puzzle);
    char *input = lesson_to_json(&lesson);
    const bool is_solved =
        trace && input ? trace_complete(trace, NULL, error) : give_up(error, E_NO_MEMORY);
    if (is_solved) {
        const bool is_null =
            lesson.puzzle.kind == PUZZLE_CLOCKS && !survey_answer(trace_survey(trace));
        printf("{\"name\":\"%s\",\"input\":%s,\"answer\":%s}\n", example->name, input,
               is_null ? "null" : answer_text(trace).text);
    }
    free(input);
    trace_close(trace);
    return is_solved;
}

bool run_examples(const Options *options, Error *error) {
    for (const Example *example = EXAMPLES; example < EXAMPLES + EXAMPLE_COUNT; example++) {
        if (!options->json)
            printf("%-26s %s\n", example->name, example->lesson->text[options->language]);
        else if (!print_json(example, error))
            return false;
    }
    return true;
}
