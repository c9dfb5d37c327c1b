#include "app/check/check.h"

#include <stdio.h>

#include "app/check/words.def"
#include "app/cli/interrupts.h"
#include "app/commands/commands.h"
#include "app/export/report.h"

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
    const bool has_verdict =
        check_run(&request, interrupts_put_off(options->language), &report, error);
    interrupts_allow();
    const bool has_passed = has_verdict && deliver(options, &report, error);
    report_free(&report);
    return has_passed;
}
