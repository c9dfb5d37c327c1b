#include "app/cli/job.h"

#include <stdio.h>

#include "app/cli/meter.h"
#include "app/words.h"

bool choose_case(const Options *options, const Input *input, size_t *out, Error *error) {
    *out = (size_t)max_int64(0, options->case_number - 1);
    return *out < input_count(input) ||
           refuse(error, E_CASE_RANGE, options->case_number, input_count(input));
}

const Method *choose_method(const Options *options, const SavedPuzzle *saved, Error *error) {
    return method_choose(options->method ? options->method : saved->method, &saved->puzzle, error);
}

void print_warning(const Options *options, const Input *input, size_t index) {
    Error warning;
    if (input_warning(input, index, &warning))
        fprintf(stderr, "quarterturn: %s: %s\n", W_WARNING->text[options->language],
                warning.message[options->language].text);
}

static bool open_lineup(const Options *options, Job *job, Error *error) {
    const Puzzle *puzzle = &job->saved.puzzle;
    const Method *method = choose_method(options, &job->saved, error);
    if (!method)
        return false;
    const Method *rival = options->compare ? method_choose(options->compare, puzzle, error) : NULL;
    if (options->compare && !rival)
        return false;
    if (rival == method)
        return refuse(error, E_SAME_METHOD, method->name);
    return lineup_open(&job->lineup, method, rival, puzzle) || give_up(error, E_NO_MEMORY);
}

bool job_open(const Options *options, const char *input, Job *out, Error *error) {
    out->lineup = (Lineup){0};
    if (!input_open(input, &out->input, error))
        return false;
    if (!choose_case(options, &out->input, &out->index, error) ||
        !input_puzzle(&out->input, out->index, &out->saved, error) ||
        !open_lineup(options, out, error)) {
        job_close(out);
        return false;
    }
    print_warning(options, &out->input, out->index);
    if (input_count(&out->input) > 1 && options->case_number == 0)
        fprintf(stderr, "quarterturn: %s\n",
                phrase_fill(options->language, NUMBERS_PLAIN,
                            BLANKS(W_FIRST_OF_SEVERAL, input_count(&out->input)))
                    .text);
    return true;
}

void job_close(Job *job) {
    lineup_close(job->lineup);
    input_close(&job->input);
}

bool job_select(const Job *job, const Options *options, Selection *out, Error *error) {
    Meter meter;
    meter_start(&meter, options->language);
    const bool is_selected = selection_make(&options->request.steps, job->lineup, &job->saved,
                                            &meter.progress, out, error);
    meter_stop(&meter);
    return is_selected;
}

bool job_plan_export(const Job *job, const Options *options, Progress *progress, ExportPlan *out,
                     Error *error) {
    ExportRequest request = options->request;
    request.slip = job->input.example ? &job->input.example->slip : NULL;
    return export_plan(&request, job->lineup, &job->saved, progress, out, error);
}
