#include "app/cli/opening.h"

#include <string.h>

#include "app/cli/job.h"
#include "app/cli/words.def"
#include "app/lessons/lessons.h"

/* Of several positions, as `marks` may be, the first. One that a long search must find is left to
 * the window, so that it opens at once. */
static bool find_opening(const Options *options, const Job *job, Opening *out, Error *error) {
    static const double GRACE_SECONDS = 0.04;
    const char *at = options->request.steps.at;
    Phrase first = phrase_word(at, strcspn(at, ","));
    if (strcmp(first.text, "marks") == 0 && job->saved.mark_count > 0)
        first = phrase_number(job->saved.marks[0], NUMBERS_PLAIN);
    traces_resume(job->traces, GRACE_SECONDS, NULL, error);
    traces_resume(job->traces, GRACE_SECONDS, NULL, error);
    Where where;
    if (traces_is_surveyed(job->traces) || strcmp(first.text, "marks") == 0) {
        Selection selection;
        if (!job_select(job, options, &selection, error))
            return false;
        first = phrase_number(selection_at(&selection, 0, 0), NUMBERS_PLAIN);
        selection_free(&selection);
    } else if (!where_parse(first.text, job->traces.trace, &where, error) ||
               (!where_waits(&where, job->traces) &&
                !where_resolve(&where, job->traces, NULL, &(Span){0}, error))) {
        return false;
    }
    snprintf(out->at, sizeof out->at, "%.*s", WHERE_CAPACITY - 1, first.text);
    return true;
}

bool open_for_viewer(const Options *options, Opening *out, const Diagram **diagram, Error *error) {
    Job job;
    if (options->request.slide != BY_DEFAULT)
        return refuse(error, E_VIEW_NEEDS_LESSON);
    if (!job_open(options,
                  options->input ? options->input
                                 : phrase_printf("example:%s", example_at(0)->name).text,
                  &job, error))
        return false;
    *out = (Opening){{job.input.reading, job.input.example, .file = job.input.file},
                     job.index,
                     job.traces.trace->method,
                     .rival = job.traces.rival ? job.traces.rival->method : NULL};
    *diagram = options->request.diagram
                   ? diagram_find(job.saved.puzzle.type, options->request.diagram, error)
                   : NULL;
    const bool is_well = (*diagram || !options->request.diagram) &&
                         (!options->request.steps.at || find_opening(options, &job, out, error));
    if (is_well)
        job.input.reading = NULL; /* it is the opening's */
    job_close(&job);
    return is_well;
}

bool find_origin(const Options *options, const Lesson *lesson, LessonOrigin *out, Error *error) {
    const int number = options->request.slide;
    *out = (LessonOrigin){.built_in = ""};
    if (starts_with(options->input, LESSON_PREFIX))
        snprintf(out->built_in, sizeof out->built_in, "%s", options->input + strlen(LESSON_PREFIX));
    else
        out->file = path_join("", options->input);
    return number == BY_DEFAULT ||
           (number > first_slide(lesson) && number <= lesson->slides.count) ||
           refuse(error, E_SLIDE_PAST_END, number, lesson->slides.count);
}

bool read_for_viewer(const Options *options, Lesson *out, LessonOrigin *origin, Error *error) {
    const ExportRequest *request = &options->request;
    const char *stray = options->method        ? "--method"
                        : options->compare     ? "--compare"
                        : request->steps.at    ? "--at"
                        : request->diagram     ? "--diagram"
                        : options->case_number ? "--case"
                                               : NULL;
    if (stray)
        return refuse(error, E_VIEW_OF_LESSON, stray);
    if (!lesson_read(options->input, options->language, out, error))
        return false;
    if (options->sets_layout)
        lesson_set_layout(out, request->look.layout);
    if (find_origin(options, out, origin, error))
        return true;
    lesson_free(out);
    return false;
}

bool wants_start_page(const Options *options) {
    return !options->input && !options->request.steps.at && !options->method && !options->compare &&
           !options->request.diagram;
}
