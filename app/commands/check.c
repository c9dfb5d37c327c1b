#include "app/check/check.h"

#include <signal.h>
#include <stdio.h>

#include "app/check/words.def"
#include "app/cli/meter.h"
#include "app/commands/commands.h"
#include "app/export/report.h"

static const int ENDING_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

/* Where the signal handler can reach them. */
static Meter meter;
static volatile sig_atomic_t caught;

static void put_off(int signal_number) {
    caught = signal_number;
    meter.progress.cancelled = true;
}

/* A signal ends us only when the solution's processes and files are gone. */
static bool check_with_meter(const CheckRequest *request, Language language, Report *report,
                             Error *error) {
    struct sigaction before[COUNT_OF(ENDING_SIGNALS)];
    meter_start(&meter, language);
    for (int i = 0; i < COUNT_OF(ENDING_SIGNALS); i++) {
        sigaction(ENDING_SIGNALS[i], NULL, &before[i]);
        if (ENDING_SIGNALS[i] != SIGHUP || before[i].sa_handler != SIG_IGN) /* as under nohup */
            sigaction(ENDING_SIGNALS[i], &(struct sigaction){.sa_handler = put_off}, NULL);
    }
    const bool has_verdict = check_run(request, &meter.progress, report, error);
    meter_stop(&meter);
    for (int i = 0; i < COUNT_OF(ENDING_SIGNALS); i++)
        sigaction(ENDING_SIGNALS[i], &before[i], NULL);
    if (caught)
        raise(caught);
    return has_verdict;
}

static bool print_report(const Options *options, const Report *report, Error *error) {
    Buffer text = {0};
    (options->json ? report_write_json : report_write_text)(report, options->language, &text);
    if (options->json)
        buffer_add_char(&text, '\n');
    else if (report->verdict != CHECK_PASSED && !options->opens_view)
        buffer_printf(&text, "\n%s\n", W_ADD_VIEW->text[options->language]);
    const bool is_whole = !text.ran_out || give_up(error, E_NO_MEMORY);
    if (is_whole)
        fputs(text.at, stdout);
    fflush(stdout);
    buffer_free(&text);
    return is_whole;
}

static bool deliver(const Options *options, Report *report, Error *error) {
    const char *output = options->request.path;
    const bool has_passed = report->verdict == CHECK_PASSED;
    if (!print_report(options, report, error) ||
        (output && !save_report(options, report, output, error)))
        return false;
    /* With no window to be had, the verdict still stands. */
    if (options->opens_view && !view_report(options, report, error))
        fprintf(stderr, "quarterturn: %s\n", error->message[options->language].text);
    error->kind = ERROR_FOUND;
    return has_passed;
}

bool run_check(const Options *options, Error *error) {
    if (is_class(options))
        return run_class(options, error);
    const char *output = options->request.path;
    if (output && !may_save_report(output, options->input, error))
        return false;
    const bool is_watched =
        options->opens_view || (output && format_by_ending(output) == FORMAT_HTML);
    const CheckRequest request = {
        .path = options->input,
        .command = options->run,
        .plan = {options->puzzle, options->cases, options->has_seed, options->seed, is_watched},
        .timeout = options->timeout};
    Report report;
    const bool has_passed = check_with_meter(&request, options->language, &report, error) &&
                            deliver(options, &report, error);
    report_free(&report);
    return has_passed;
}
