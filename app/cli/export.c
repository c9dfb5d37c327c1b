#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "app/cli/commands.h"
#include "app/cli/job.h"
#include "app/cli/meter.h"
#include "app/words.h"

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

static void say_what_was_written(const ExportPlan *plan) {
    const Wording *wording = plan->format == FORMAT_FOLDER ? W_WROTE_FRAMES : W_WROTE;
    fprintf(stderr, "%s\n",
            phrase_fill(plan->request.look.language, NUMBERS_PLAIN,
                        BLANKS(wording, quote_path(plan->request.path).text, plan->frame_count))
                .text);
}

bool run_export(const Options *options, Error *error) {
    if (!options->request.path)
        return refuse(error, E_NO_OUTPUT);
    Job job;
    if (!job_open(options, options->input, &job, error))
        return false;
    ExportPlan plan;
    meter_start(&meter, options->language);
    cancel_on_signals();
    keep_freed_memory();
    const bool is_planned = job_plan_export(&job, options, &meter.progress, &plan, error);
    const bool is_written = is_planned && export_run(&plan, &meter.progress, error);
    meter_stop(&meter);
    if (is_written && isatty(STDERR_FILENO))
        say_what_was_written(&plan);
    if (is_planned)
        export_plan_free(&plan);
    job_close(&job);
    return is_written;
}
