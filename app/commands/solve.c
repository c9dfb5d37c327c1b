#include <stdio.h>

#include "app/cli/job.h"
#include "app/cli/meter.h"
#include "app/commands/commands.h"
#include "solver/puzzle/type.h"
#include "solver/trace/record.h"

static void print_how(const Trace *trace, Language language) {
    const Solution *answer = survey_answer(trace_survey(trace));
    if (!answer)
        return;
    Snapshot verdict;
    trace_seek(trace, answer->step, &verdict);
    trace->puzzle.type->write_solution(stdout, &trace->puzzle, &verdict, language);
}

static void print_answer(const Options *options, const Trace *trace, bool is_alone) {
    if (options->json) {
        Record record;
        char json[RECORD_JSON_CAPACITY];
        record_answer(trace, &record);
        record_to_json(&record, json);
        puts(json);
        return;
    }
    puts(answer_text(trace_answer(trace)).text);
    if (is_alone)
        print_how(trace, options->language);
}

static bool solve_case(const Options *options, const Input *input, size_t index, bool is_alone,
                       Error *error) {
    SavedPuzzle saved;
    if (!input_puzzle(input, index, &saved, error))
        return false;
    Trace *trace = trace_open(choose_method(options, &saved, error), &saved.puzzle);
    if (!trace)
        return give_up(error, E_NO_MEMORY);
    print_warning(options, input, index);
    Meter meter;
    meter_start(&meter, options->language);
    const bool is_solved = trace_complete(trace, &meter.progress, error);
    meter_stop(&meter);
    if (is_solved)
        print_answer(options, trace, is_alone);
    trace_close(trace);
    return is_solved;
}

bool run_solve(const Options *options, Error *error) {
    Input input;
    if (!input_open(options->input, &input, error))
        return false;
    size_t first = 0;
    bool is_well = choose_case(options, &input, &first, error);
    const size_t end = options->case_number ? first + 1 : input_count(&input);

    /* The method must suit every puzzle before the first answer is printed. */
    SavedPuzzle saved;
    for (size_t i = first; is_well && i < end; i++)
        is_well = input_puzzle(&input, i, &saved, error) && choose_method(options, &saved, error);
    for (size_t i = first; is_well && i < end && !ferror(stdout); i++)
        is_well = solve_case(options, &input, i, end - first == 1, error);
    input_close(&input);
    return is_well;
}
