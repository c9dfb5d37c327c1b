#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "app/cli/job.h"
#include "app/cli/meter.h"
#include "app/cli/words.def"
#include "app/commands/commands.h"
#include "app/export/export.h"
#include "app/export/words.def"
#include "app/lessons/lessons.h"
#include "app/web/export.h"
#include "render/export/plan.h"

static Meter meter; /* where the signal handler can reach it */

static void cancel(int signal_number) {
    (void)signal_number;
    meter.progress.cancelled = true;
}

/* Under nohup, a hangup stays ignored. */
static void cancel_on_signals(void) {
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
    for (int i = 0; i < COUNT_OF(SIGNALS); i++) {
        struct sigaction old;
        if (sigaction(SIGNALS[i], NULL, &old) == 0 &&
            (old.sa_handler != SIG_IGN || SIGNALS[i] != SIGHUP))
            sigaction(SIGNALS[i], &(struct sigaction){.sa_handler = cancel, .sa_flags = SA_RESTART},
                      NULL);
    }
}

/* The encoders take and free megabytes for each frame. glibc would hand them back to the kernel
 * each time, and clearing them again was a sixth of a PNG's cost. */
static void keep_freed_memory(void) {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 128 << 20);
#endif
}

static void quit(void) {
    meter_stop(&meter);
    fprintf(stderr, "quarterturn: %s\n", E_CANCELLED->text[meter.language]);
    _exit(EXIT_FAILURE);
}

/* Until now a signal has ended the process in the usual way, as nothing was being written. */
static Progress *begin_work(const Options *options) {
    meter_start(&meter, options->language);
    cancel_on_signals();
    keep_freed_memory();
    return &meter.progress;
}

/* `frames` is 0 for a single file. */
static bool end_work(const Options *options, bool is_written, int64_t frames) {
    meter_stop(&meter);
    if (is_written && isatty(STDERR_FILENO))
        fprintf(stderr, "%s\n",
                phrase_fill(options->language, NUMBERS_PLAIN,
                            BLANKS(frames ? W_WROTE_FRAMES : W_WROTE,
                                   quote_path(options->request.path).text, frames))
                    .text);
    return is_written;
}

/* Of the lesson, or with NULL of the job. */
static bool plan_and_run(const Options *options, const Lesson *lesson, const Job *job,
                         Error *error) {
    Progress *progress = begin_work(options);
    Watchdog watchdog = {progress, .quit = quit};
    ExportPlan plan;
    watchdog_start(&watchdog);
    const bool is_planned =
        lesson ? export_plan_lesson(&options->request, lesson, progress, &plan, error)
               : job_plan_export(job, options, progress, &plan, error);
    watchdog_stop(&watchdog);
    if (!is_planned)
        return end_work(options, false, 0);
    const bool is_written = export_run(&plan, progress, error);
    const int64_t frames = plan.format == FORMAT_FOLDER && !lesson ? plan.frame_count : 0;
    export_plan_free(&plan);
    return end_work(options, is_written, frames);
}

static bool wants_page(const Options *options) {
    return format_by_ending(options->request.path) == FORMAT_HTML;
}

static bool export_lesson(const Options *given, Error *error) {
    Options own = *given;
    Options *options = &own;
    Lesson lesson;
    if (!read_lesson_to_export(options, &lesson, error))
        return false;
    const bool is_written = wants_page(options) ? export_page(options, &lesson, error)
                                                : plan_and_run(options, &lesson, NULL, error);
    lesson_free(&lesson);
    return is_written;
}

static bool export_worksheets(const Options *options, Error *error) {
    Worksheets sheets;
    if (!worksheets_open(options, &sheets, error))
        return false;
    const bool is_written = worksheets_export(&sheets, begin_work(options), error);
    input_close(&sheets.input);
    return end_work(options, is_written, 0);
}

static bool export_puzzle(const Options *options, Error *error) {
    if (options->request.slide != BY_DEFAULT)
        return refuse(error, E_SLIDE_OF_PUZZLE, quote_path(options->input).text);
    if (options->request.asks)
        return refuse(error, E_ASK_OUTSIDE_BLOCK);
    if (wants_page(options))
        return export_page(options, NULL, error);
    if (options->request.worksheet != WORKSHEET_NONE)
        return export_worksheets(options, error);
    Job job;
    if (!job_open(options, options->input, &job, error))
        return false;
    const bool is_written = plan_and_run(options, NULL, &job, error);
    job_close(&job);
    return is_written;
}

bool run_export(const Options *options, Error *error) {
    if (wants_diagram_names(options))
        return print_diagram_names(options, options->input, error);
    if (!options->request.path)
        return refuse(error, E_NO_OUTPUT);
    if (!options->input) /* the parser allows that for a page alone */
        return export_page(options, NULL, error);
    const char *source = strcmp(options->input, "-") == 0 ? "/dev/stdin" : options->input;
    if (!export_spares(options->request.path, source, error))
        return false;
    Options command = *options;
    command.request.quit = quit;
    return (names_lesson(options->input) ? export_lesson : export_puzzle)(&command, error);
}
