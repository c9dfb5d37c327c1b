#include "app/check/check.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "app/check/words.def"
#include "app/cli/meter.h"
#include "app/commands/commands.h"
#include "render/output/safe_file.h"
#include "solver/puzzle/type.h"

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

/* As a declaration in the program's own language. */
static void print_grid(const char *name, const Grid *grid, Notation notation) {
    const char open = notation.brackets[0];
    const char close = notation.brackets[1];
    printf("    %s%s = %c", notation.type, name, open);
    for (int row = 0; row < grid->size; row++) {
        printf("%s%c", row ? ", " : "", open);
        for (int col = 0; col < grid->size; col++)
            printf("%s%d", col ? ", " : "", grid->cells[row][col]);
        putchar(close);
    }
    printf("%c%s\n", close, notation.ending);
}

static void print_text(const Report *report, Language language) {
    puts(report->headline.in[language].text);
    if (report->is_shrunk)
        puts(W_SIMPLEST->text[language]);
    if (report->verdict != CHECK_PASSED) {
        const Puzzle *puzzle = &report->counter_example.puzzle;
        putchar('\n');
        for (const GridKind *const *kind = report->type->grids; *kind; kind++)
            print_grid((*kind)->name, grid_in(puzzle, *kind), report->notation);
        printf("\n%s\n", report->outcome.in[language].text);
    }
    if (report->complaint.text[0])
        puts(report->complaint.text);
    for (int i = 0; i < report->findings.count; i++)
        puts(report->findings.items[i].in[language].text);
    for (int i = 0; i < report->notes.count; i++)
        printf("%s %s\n", W_NOTE->text[language], report->notes.items[i].in[language].text);
}

static void print_string(const char *text) {
    putchar('"');
    for (; *text; text++) {
        if (*text == '\n')
            fputs("\\n", stdout);
        else if ((unsigned char)*text < ' ')
            printf("\\u%04x", *text);
        else
            printf(*text == '"' || *text == '\\' ? "\\%c" : "%c", *text);
    }
    putchar('"');
}

static void print_sentences(const char *name, const Sentences *sentences, Language language) {
    printf(",\"%s\":[", name);
    for (int i = 0; i < sentences->count; i++) {
        fputs(i ? "," : "", stdout);
        print_string(sentences->items[i].in[language].text);
    }
    putchar(']');
}

/* What is no answer at all is quoted, unless it is a language's word for nothing. */
static void print_got(const Report *report) {
    static const char *const NOTHINGS[] = {"", "None", "null", "undefined"};
    bool is_quoted = report->got.kind == ANSWER_NO_SOLUTION;
    for (int i = 0; i < COUNT_OF(NOTHINGS); i++)
        is_quoted &= strcmp(report->got_text.text, NOTHINGS[i]) != 0;
    fputs(",\"got\":", stdout);
    if (is_quoted)
        print_string(report->got_text.text);
    else
        fputs(answer_json(report->got).text, stdout);
}

static bool print_json(const Report *report, Language language, Error *error) {
    static const char *const VERDICTS[] = {[CHECK_PASSED] = "passed",
                                           [CHECK_WRONG] = "wrong",
                                           [CHECK_CRASHED] = "crashed",
                                           [CHECK_SLOW] = "slow"};
    const bool has_failed = report->verdict != CHECK_PASSED;
    char *input =
        has_failed ? saved_to_json(&(SavedPuzzle){.puzzle = report->counter_example.puzzle}) : NULL;
    if (has_failed && !input)
        return give_up(error, E_NO_MEMORY);
    printf("{\"puzzle\":\"%s\",\"verdict\":\"%s\",\"cases\":%d", report->type->name,
           VERDICTS[report->verdict], report->cases);
    if (has_failed)
        printf(",\"input\":%s,\"expected\":%s", input, answer_json(report->expected).text);
    free(input);
    if (report->verdict == CHECK_WRONG)
        print_got(report);
    if (report->mistake)
        printf(",\"mistake\":\"%s\"", report->mistake->name);
    if (report->complaint.text[0]) {
        fputs(",\"message\":", stdout);
        print_string(report->complaint.text);
    }
    if (report->findings.count > 0 && !report->mistake)
        print_sentences("findings", &report->findings, language);
    print_sentences("notes", &report->notes, language);
    puts("}");
    return true;
}

static bool is_same_file(const char *a, const char *b) {
    struct stat first, second;
    return a && b && (strcmp(a, "-") == 0 ? fstat(fileno(stdin), &first) : stat(a, &first)) == 0 &&
           stat(b, &second) == 0 && S_ISREG(first.st_mode) && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

static bool save(const SavedPuzzle *saved, const char *path, Error *error) {
    char *json = saved_to_json(saved);
    if (!json)
        return give_up(error, E_NO_MEMORY);
    const size_t length = strlen(json);
    json[length] = '\n';
    const bool is_saved = write_file_safely(path, json, length + 1, error);
    free(json);
    return is_saved;
}

static bool deliver(const Options *options, const Report *report, Error *error) {
    const char *output = options->request.path;
    if (!options->json)
        print_text(report, options->language);
    else if (!print_json(report, options->language, error))
        return false;
    if (report->verdict == CHECK_PASSED)
        return true;
    if (!options->json && !options->opens_view)
        puts(W_ADD_VIEW->text[options->language]);

    fflush(stdout);
    if (output && !save(&report->counter_example, output, error))
        return false;
    /* With no window to be had, the verdict still stands. */
    if (options->opens_view &&
        !view_puzzle(options, &report->counter_example, &report->slip, error))
        fprintf(stderr, "quarterturn: %s\n", error->message[options->language].text);
    error->kind = ERROR_FOUND;
    return false;
}

bool run_check(const Options *options, Error *error) {
    if (is_same_file(options->input, options->request.path))
        return refuse(error, E_OUTPUT_IS_SOLUTION, quote_path(options->request.path).text);
    const CheckRequest request = {
        .path = options->input,
        .command = options->run,
        .plan = {options->puzzle, options->cases, options->has_seed, options->seed},
        .timeout = options->timeout};
    Report report;
    const bool has_passed = check_with_meter(&request, options->language, &report, error) &&
                            deliver(options, &report, error);
    report_free(&report);
    return has_passed;
}
