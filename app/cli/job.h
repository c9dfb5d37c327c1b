/* The one puzzle that a command works on, with its traces open. */
#pragma once

#include "app/cli/options.h"
#include "app/input.h"
#include "render/export/export.h"
#include "render/lesson/lesson.h"

typedef struct {
    Input input;
    size_t index; /* of the puzzle, among the input's */
    SavedPuzzle saved;
    TracePair traces;
} Job;

/* A --diagram that needs a method gets it. After a success, the caller calls job_close. */
bool job_open(const Options *options, const char *input, Job *out, Error *error);
void job_close(Job *job);
/* As selection_make does, with a progress bar if it must wait for the search. */
bool job_select(const Job *job, const Options *options, Selection *out, Error *error);
/* As export_plan does. */
bool job_plan_export(const Job *job, const Options *options, Progress *progress, ExportPlan *out,
                     Error *error);

/* The index that --case names, or 0 without it. */
bool choose_case(const Options *options, const Input *input, size_t *out, Error *error);
/* The one that --method names, or the one that the marks belong to, or the default. It is
 * never a run's own: what is solved or asked of a run is its case. */
const Method *choose_method(const Options *options, const SavedPuzzle *saved, Error *error);

/* What --method, --compare and --diagram come to together. Only `method` is never NULL. */
typedef struct {
    const Method *method, *rival;
    const Diagram *diagram;
} Methods;

bool choose_methods(const Options *options, const SavedPuzzle *saved, Methods *out, Error *error);
/* Tells of any doubt that the reader has about a puzzle. */
void print_warning(const Options *options, const Input *input, size_t index);
/* Unless --lang was given. Messages stay in the language of the terminal. */
void take_language_of_lesson(Options *options, const Lesson *lesson);
void print_lesson_warnings(const Options *options, const Lesson *lesson);

/* For `--diagram list`: the input's puzzle's diagrams, one a line. */
bool wants_diagram_names(const Options *options);
bool print_diagram_names(const Options *options, const char *input, Error *error);
