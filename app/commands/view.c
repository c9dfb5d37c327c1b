#include "app/cli/job.h"
#include "app/cli/opening.h"
#include "app/commands/commands.h"
#include "app/desktop/window.h"
#include "app/lessons/lessons.h"
#include "app/viewer/modes/report.h"

static bool run_window(Window *window, bool is_open, Error *error) {
    is_open = is_open && window_show(window, error);
    while (is_open && window_turn(window))
        continue;
    window_close(window);
    return is_open;
}

/* Started from the desktop entry, there is no terminal to show an error on. */
static bool view_error(const Options *options, Error *error) {
    if (!getenv("QUARTERTURN_NO_TERMINAL"))
        return false;
    Window window;
    Error unused;
    const bool is_open = window_open(&window, &options->request.look, NULL, &unused);
    if (is_open) {
        viewer_show_start(window.viewer);
        viewer_complain(window.viewer, error);
    }
    run_window(&window, is_open, &unused);
    return false;
}

static bool view_lesson(const Options *options, Error *error) {
    Lesson lesson;
    LessonOrigin origin;
    if (!read_for_viewer(options, &lesson, &origin, error))
        return view_error(options, error);
    print_lesson_warnings(options, &lesson);
    Options own = *options;
    take_language_of_lesson(&own, &lesson);
    Window window;
    const bool is_open = window_open(&window, &own.request.look, NULL, error);
    if (is_open)
        viewer_show_lesson(window.viewer, lesson, &origin, options->request.slide - 1);
    else
        lesson_free(&lesson);
    return run_window(&window, is_open, error);
}

bool run_view(const Options *options, Error *error) {
    if (wants_diagram_names(options))
        return print_diagram_names(options, options->input ? options->input : example_at(0)->name,
                                   error);
    if (options->input && names_lesson(options->input))
        return view_lesson(options, error);
    Opening opening;
    const Diagram *diagram = NULL;
    if (!open_for_viewer(options, &opening, &diagram, error))
        return view_error(options, error);
    Window window;
    const bool is_open = window_open(&window, &options->request.look, &opening, error);
    if (is_open && wants_start_page(options))
        viewer_show_start(window.viewer);
    else if (is_open && diagram)
        viewer_show_diagram(window.viewer, diagram);
    return run_window(&window, is_open, error);
}

bool view_report(const Options *options, Report *report, Error *error) {
    Look look = options->request.look;
    look.theme = options->sets_theme ? look.theme : THEME_DARK;
    look.layout = LAYOUT_FULL;
    Window window;
    const bool is_open = window_open(&window, &look, NULL, error);
    if (is_open)
        open_report(window.viewer, report, true);
    return run_window(&window, is_open, error);
}
