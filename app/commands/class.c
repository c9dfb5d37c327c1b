/* `check` with several files, or a folder. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "app/check/check.h"
#include "app/class/marks.h"
#include "app/class/words.def"
#include "app/cli/arguments.h"
#include "app/cli/interrupts.h"
#include "app/cli/words.def"
#include "app/commands/commands.h"
#include "render/export/watchdog.h"

/* Each check uses every core for its cases. A second one fills the time in which the first
 * compiles, or waits for a program that hangs. */
enum { CHECKS_AT_ONCE = 2 };

typedef struct {
    const Options *options;
    Roster roster;
    MarksFolder folder;
    int name_width;
    Progress *progress; /* of the whole class */
    Progress checks[CHECKS_AT_ONCE];
    atomic_int next_check, next_file;

    Mutex mutex; /* over the rest, the folder and standard output */
    Mark *marks;
    int printed; /* rows come out in order, each as soon as it can */
    bool has_failed;
    Error failure; /* the first that was no student's fault */
} Marking;

static void print(Buffer *text) {
    flockfile(stderr); /* the bar is wiped, and stays so until its next tick */
    if (isatty(STDERR_FILENO))
        fputs("\r\033[K", stderr);
    fputs(buffer_text(text), stdout);
    fflush(stdout);
    funlockfile(stderr);
    buffer_free(text);
}

/* In the end, it passes over those that were not done. */
static void print_rows(Marking *work, bool is_over) {
    Buffer text = {0};
    for (; work->printed < work->roster.count; work->printed++) {
        const Mark *mark = &work->marks[work->printed];
        if (!mark->is_done && !is_over)
            break;
        if (mark->is_done && work->options->json)
            buffer_printf(&text, "%s\n", buffer_text(&mark->json));
        else if (mark->is_done)
            write_row(mark, work->name_width, work->options->language, &text);
    }
    print(&text);
}

static void keep_failure(Marking *work, const Error *error) {
    if (!work->has_failed)
        work->failure = *error;
    work->has_failed = true;
}

static void keep_mark(Marking *work, int index, const Report *report, Error *error) {
    Mark *mark = &work->marks[index];
    if (report)
        mark_from_report(mark, report, work->options->language);
    else
        mark_from_error(mark, error, work->options->language);
    if (!report && error->kind == ERROR_FAILED)
        keep_failure(work, error);
    if (work->options->request.path &&
        !marks_folder_save_picture(&work->folder, index, mark_has_passed(mark) ? NULL : report,
                                   error))
        keep_failure(work, error);
    mark->is_done = true;
    progress_advance(work->progress);
    print_rows(work, false);
}

static void *mark_files(void *shared) {
    Marking *work = shared;
    const Options *options = work->options;
    Progress *progress = &work->checks[work->next_check++];
    for (int i;
         !progress_cancelled(work->progress) && (i = work->next_file++) < work->roster.count;) {
        const Submission *submission = &work->roster.items[i];
        const CheckRequest request = {
            .path = submission->path,
            .name = submission->name,
            .plan = {options->puzzle, options->cases, options->has_seed, options->seed},
            .timeout = options->timeout};
        Report report = {0};
        Error error;
        const bool has_verdict =
            submission->failure ? refuse(&error, E_CANNOT_READ, quote_path(submission->path).text,
                                         strerror(submission->failure))
                                : check_run(&request, progress, &report, &error);
        mutex_enter(&work->mutex);
        if (has_verdict || !progress_cancelled(progress))
            keep_mark(work, i, has_verdict ? &report : NULL, &error);
        mutex_leave(&work->mutex);
        report_free(&report);
    }
    return NULL;
}

static void pass_on_cancel(void *shared) {
    Marking *work = shared;
    for (int i = 0; i < CHECKS_AT_ONCE; i++)
        work->checks[i].cancelled = progress_cancelled(work->progress);
}

/* A signal ends us only once the rows that are done have been printed and saved. */
static void mark_class(Marking *work) {
    const Options *options = work->options;
    Buffer text = {0};
    if (!options->json)
        write_row(NULL, work->name_width, options->language, &text);
    print(&text);

    Ticker ticker = {0};
    work->progress = interrupts_put_off(options->language);
    progress_begin_stage(work->progress, work->roster.count, W_STAGE_MARKING);
    mutex_open(&work->mutex);
    ticker_start(&ticker, pass_on_cancel, work);
    run_on_threads(min_int(CHECKS_AT_ONCE, count_cores()), mark_files, work);
    ticker_stop(&ticker);
    mutex_close(&work->mutex);
    interrupts_stop_bar();

    print_rows(work, true);
    if (!options->json)
        write_groups(work->marks, work->roster.count, options->language, &text);
    print(&text);
    Error error;
    if (options->request.path && work->progress->done > 0 &&
        !marks_folder_save_table(&work->folder, work->marks, &error))
        keep_failure(work, &error);
    interrupts_allow();
}

bool is_class(const Options *options) {
    const char *output = options->request.path;
    return options->operand_count > 1 || is_folder(options->input) ||
           (options->input && output && format_by_ending(output) == FORMAT_FOLDER);
}

static bool read_roster(const Options *options, Roster *out, Error *error) {
    const char *output = options->request.path;
    if (options->run || options->opens_view)
        return refuse(error, E_ONLY_FOR_ONE, OPTIONS[options->run ? OPTION_RUN : OPTION_VIEW].name);
    if (output && format_by_ending(output) != FORMAT_FOLDER && !is_folder(output))
        return refuse(error, E_MARKS_NEED_FOLDER, quote_path(output).text);
    const char **operands = calloc((size_t)options->word_count, sizeof *operands);
    if (!operands)
        return give_up(error, E_NO_MEMORY);
    arguments_list_operands(options->word_count, options->words, operands);
    const bool is_read = roster_read(operands + 1, options->operand_count, out, error);
    free(operands);
    return is_read;
}

static bool conclude(const Marking *work, Error *error) {
    if (work->has_failed) {
        *error = work->failure;
        error->kind = ERROR_FAILED;
        return false;
    }
    error->kind = ERROR_FOUND;
    for (int i = 0; i < work->roster.count; i++) {
        if (!mark_has_passed(&work->marks[i]))
            return false;
    }
    return true;
}

bool run_class(const Options *options, Error *error) {
    Marking work = {options, .folder = {options, &work.roster}};
    bool is_well = read_roster(options, &work.roster, error) &&
                   (!options->request.path || marks_folder_open(&work.folder, error));
    work.marks = is_well ? calloc((size_t)work.roster.count, sizeof *work.marks) : NULL;
    if (work.marks) {
        for (int i = 0; i < work.roster.count; i++)
            work.marks[i].submission = &work.roster.items[i];
        work.name_width = name_column_width(&work.roster, options->language);
        mark_class(&work);
        is_well = conclude(&work, error);
        for (int i = 0; i < work.roster.count; i++)
            buffer_free(&work.marks[i].json);
    } else if (is_well) {
        is_well = give_up(error, E_NO_MEMORY);
    }
    free(work.marks);
    free(work.folder.written);
    roster_free(&work.roster);
    return is_well;
}
