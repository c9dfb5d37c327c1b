#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "app/check/check.h"
#include "app/check/words.def"
#include "app/cli/interrupts.h"
#include "app/cli/job.h"
#include "app/commands/commands.h"
#include "render/output/safe_file.h"
#include "solver/run/file.h"

/* Whether there is a file with something in it other than a run. */
static bool holds_something_else(const char *path) {
    struct stat found;
    if (stat(path, &found) != 0 || !S_ISREG(found.st_mode) || found.st_size == 0)
        return false;
    const size_t most = (size_t)min_int64(found.st_size, MAX_RUN_BYTES);
    FILE *file = fopen(path, "rbe");
    char *bytes = file ? malloc(most) : NULL;
    const bool is_run = bytes && is_run_file(bytes, fread(bytes, 1, most, file));
    free(bytes);
    if (file)
        fclose(file);
    return !is_run;
}

static bool check_output(const char *path, Error *error) {
    if (!path)
        return refuse(error, E_RECORD_NEEDS_OUTPUT);
    if (holds_something_else(path))
        return refuse(error, E_OUTPUT_IS_NO_RUN, quote_path(path).text);
    const char *ending = strrchr(path, '.');
    return !ending || strchr(ending, '/') || strcasecmp(ending, ".json") == 0 ||
           refuse(error, E_RUN_IS_JSON, quote_path(path).text);
}

static bool read_case(const Options *options, Puzzle *out, Error *error) {
    Job job;
    if (!job_open(options, options->second_operand, &job, error))
        return false;
    *out = job.saved.puzzle;
    job_close(&job);
    return true;
}

static void print_summary(const Options *options, RunSummary summary) {
    static const Wording *const ENDS[END_COUNT] = {[END_CRASHED] = W_RECORDED_A_CRASH,
                                                   [END_STEPS] = W_RECORDED_MOST_STEPS,
                                                   [END_SIZE] = W_RECORDED_MOST_BYTES,
                                                   [END_TIME] = W_RECORDED_MOST_TIME};
    if (ENDS[summary.end])
        fprintf(stderr, "%s\n", ENDS[summary.end]->text[options->language]);
    fprintf(stderr, "%s\n",
            phrase_fill(options->language, NUMBERS_PLAIN,
                        BLANKS(W_RECORDED, summary.steps, quote_path(options->request.path).text))
                .text);
}

bool run_record(const Options *options, Error *error) {
    if (!options->input)
        return refuse(error, E_NOTHING_TO_RECORD);
    Puzzle puzzle;
    if (!check_output(options->request.path, error) ||
        (options->second_operand && !read_case(options, &puzzle, error)))
        return false;
    const CheckRequest request = {
        .path = options->input, .plan = {options->puzzle}, .timeout = options->timeout};
    Buffer file = {0};
    Progress *progress = interrupts_put_off(options->language);
    const bool is_recorded =
        record_run(&request, options->second_operand ? &puzzle : NULL, progress, &file, error);
    interrupts_allow();
    if (!is_recorded && error->kind == ERROR_FOUND)
        fprintf(stderr, "quarterturn: %s\n", error->message[options->language].text);
    /* The program may have made a file of that name meanwhile. */
    const char *path = options->request.path;
    const bool is_saved = is_recorded && check_output(path, error) &&
                          write_file_safely(path, file.at, file.length, error);
    if (is_saved)
        print_summary(options, summarise_run_file(file.at));
    buffer_free(&file);
    return is_saved;
}
