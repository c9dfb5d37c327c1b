#include "app/cli/job.h"

#include <stdio.h>
#include <string.h>

#include "app/cli/meter.h"
#include "app/cli/words.def"
#include "render/scene/puzzle_view.h"
#include "solver/run/run.h"

bool choose_case(const Options *options, const Input *input, size_t *out, Error *error) {
    *out = (size_t)max_int64(0, options->case_number - 1);
    return *out < input_count(input) ||
           refuse(error, E_CASE_RANGE, options->case_number, input_count(input));
}

const Method *choose_method(const Options *options, const SavedPuzzle *saved, Error *error) {
    return saved->run ? method_choose(options->method, &saved->puzzle, error)
                      : method_of_saved(options->method, saved, error);
}

static void warn(const Options *options, const Error *warning) {
    fprintf(stderr, "quarterturn: %s: %s\n", W_WARNING->text[options->language],
            warning->message[options->language].text);
}

/* What is said of the whole input comes with its first puzzle, which --case may skip. */
void print_warning(const Options *options, const Input *input, size_t index) {
    Error warning;
    if (options->case_number > 1 && reading_remark(input->reading, &warning))
        warn(options, &warning);
    if (input_warning(input, index, &warning))
        warn(options, &warning);
}

void take_language_of_lesson(Options *options, const Lesson *lesson) {
    if (options->sets_language || !lesson->has_language)
        return;
    options->request.look.language = lesson->language;
    options->sets_language = true;
}

void print_lesson_warnings(const Options *options, const Lesson *lesson) {
    for (int i = 0; i < lesson->warnings.count; i++)
        warn(options, &lesson->warnings.items[i].what);
}

static void warn_of_stray_marks(const Options *options, const Selection *selection) {
    Error warning;
    if (selection->stray_marks > 0 &&
        !refuse(&warning, W_STRAY_MARKS, selection->stray_marks, traces_steps(selection->traces)))
        warn(options, &warning);
}

static bool check_diagram(const Options *options, const Diagram *diagram, const Puzzle *puzzle,
                          Error *error) {
    const Method *needed = diagram->method;
    if (needed && !method_suits(needed, puzzle))
        return refuse(error, E_DIAGRAM_LIMIT, diagram->name, needed->name, needed->max_size,
                      puzzle->board.size);
    if (needed && options->method && strcmp(options->method, needed->name) != 0)
        return refuse(error, E_DIAGRAM_OF_METHOD, diagram->name, needed->name);
    return !options->compare || refuse(error, E_DIAGRAM_IN_RACE);
}

static bool choose_rival(const char *name, const Puzzle *puzzle, Methods *out, Error *error) {
    if (method_after(out->method, puzzle) == out->method)
        return refuse(error, E_NO_RIVAL, out->method->name, puzzle->board.size);
    out->rival = method_choose(name, puzzle, error);
    return out->rival &&
           (out->rival != out->method || refuse(error, E_SAME_METHOD, out->method->name));
}

bool choose_methods(const Options *options, const SavedPuzzle *saved, Methods *out, Error *error) {
    const Puzzle *puzzle = &saved->puzzle;
    *out = (Methods){0};
    if (saved->run && !options->method) {
        out->method = &saved->run->method;
        return (!options->compare && !options->request.diagram) ||
               refuse(error, E_OPTION_OF_SEARCH, options->compare ? "--compare" : "--diagram");
    }
    if (options->request.diagram) {
        out->diagram = diagram_find(puzzle->type, options->request.diagram, error);
        if (!out->diagram || !check_diagram(options, out->diagram, puzzle, error))
            return false;
        out->method = out->diagram->method;
    }
    if (!out->method)
        out->method = choose_method(options, saved, error);
    return out->method && (!options->compare || choose_rival(options->compare, puzzle, out, error));
}

static bool open_traces(const Options *options, Job *job, Error *error) {
    Methods methods;
    return choose_methods(options, &job->saved, &methods, error) &&
           (traces_open(&job->traces, methods.method, methods.rival, &job->saved.puzzle) ||
            give_up(error, E_NO_MEMORY));
}

bool job_open(const Options *options, const char *input, Job *out, Error *error) {
    out->traces = (TracePair){0};
    if (!input_open(input, &out->input, error))
        return false;
    if (!choose_case(options, &out->input, &out->index, error) ||
        !input_puzzle(&out->input, out->index, &out->saved, error) ||
        !open_traces(options, out, error)) {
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
    traces_close(job->traces);
    input_close(&job->input);
}

bool job_select(const Job *job, const Options *options, Selection *out, Error *error) {
    Meter meter;
    meter_start(&meter, options->language);
    const bool is_selected = selection_make(&options->request.steps, job->traces, &job->saved,
                                            &meter.progress, out, error);
    meter_stop(&meter);
    if (is_selected)
        warn_of_stray_marks(options, out);
    return is_selected;
}

bool job_plan_export(const Job *job, const Options *options, Progress *progress, ExportPlan *out,
                     Error *error) {
    ExportRequest request = options->request;
    request.slip = job->input.example ? &job->input.example->slip : NULL;
    if (!export_plan(&request, job->traces, &job->saved, progress, out, error))
        return false;
    warn_of_stray_marks(options, &out->segments->sequence.selection);
    return true;
}

bool wants_diagram_names(const Options *options) {
    return options->request.diagram && strcmp(options->request.diagram, "list") == 0;
}

bool print_diagram_names(const Options *options, const char *input, Error *error) {
    Input opened;
    if (!input_open(input, &opened, error))
        return false;
    size_t index = 0;
    SavedPuzzle saved;
    const bool is_read =
        choose_case(options, &opened, &index, error) && input_puzzle(&opened, index, &saved, error);
    input_close(&opened);
    if (!is_read)
        return false;
    for (const Diagram *const *each = puzzle_view_of(saved.puzzle.type)->diagrams; *each; each++)
        puts((*each)->name);
    return true;
}
