#include "app/cli/commands.h"
#include "app/cli/job.h"
#include "app/window/window.h"

/* Of several positions, as `marks` may be, the first. */
static bool find_opening(const Options *options, const Job *job, int64_t *out, Error *error) {
    Selection selection;
    const bool is_found = job_select(job, options, &selection, error);
    if (is_found) {
        *out = selection_at(&selection, 0, 0);
        selection_free(&selection);
    }
    return is_found;
}

bool run_view(const Options *options, Error *error) {
    const char *at = options->request.steps.at;
    Job job;
    if (!job_open(options, options->input ? options->input : "example:lock", &job, error))
        return false;
    Opening opening = {job.input,
                       job.lineup,
                       job.index,
                       .opens_at_example = !at,
                       .plays = !at && !options->input,
                       .look = options->request.look};
    if (at && !find_opening(options, &job, &opening.position, error)) {
        job_close(&job);
        return false;
    }
    Window window;
    const bool is_open = window_open(&window, opening, error);
    Error warning;
    if (is_open && input_warning(&job.input, job.index, &warning))
        app_complain(window.app, &warning);
    while (is_open && window_turn(&window))
        continue;
    window_close(&window);
    return is_open;
}
