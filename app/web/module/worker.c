/* The module as it runs in the sandbox's Worker: a Runner that asks sandbox/worker.js. */
#include <math.h>
#include <string.h>

#include "app/web/module/browser.h"
#include "app/web/module/module.h"
#include "app/web/words.def"
#include "solver/check/check.h"
#include "solver/run/file.h"
#include "solver/source/source.h"

/* Pyodide takes about twice CPython's time, and a phone more. */
static const double PYTHON_SLOWNESS = 3;
static const double LEEWAY_SECONDS = 3; /* for a load, and for a watch to end by itself */
/* JavaScript's heap has no limit that it survives, so it is not watched until that is full. */
static const double SECONDS_BEFORE_HEAP_FILLS = 0.3;

/* One check runs at a time, and the replies to it come in by calls of their own. */
static struct {
    Source source;
    Progress progress;
    Buffer reply;
    double seconds;
    bool is_spent;         /* the reply cost its Worker, and a new one is slow to start */
    bool has_ended_python; /* by a crash that a closer look would only repeat */
    Prints *prints;        /* that the output goes to during a watch */
    Buffer steps;          /* and otherwise these */
} check;

void EXPORTED(take_reply)(const char *reply, double seconds, bool is_spent) {
    buffer_free(&check.reply);
    buffer_add(&check.reply, reply);
    check.seconds = seconds;
    check.is_spent = is_spent;
}

void EXPORTED(take_output)(const char *bytes, size_t size) {
    if (check.prints)
        prints_add(check.prints, bytes, size);
    else
        buffer_add_bytes(&check.steps, bytes, size);
}

/* Frees the request. */
static const char *exchange(const char *code, Buffer *request, bool has_output, Limits limits) {
    int stage = 0;
    while (stage + 1 < CHECK_STAGE_COUNT && CHECK_STAGES[stage] != check.progress.stage)
        stage++;
    browser_tell_progress(check.progress.stage ? stage : -1, (int)check.progress.done,
                          (int)check.progress.total);
    browser_ask_program(code, buffer_text(request), has_output, limits.seconds, limits.megabytes);
    buffer_free(request);
    return buffer_text(&check.reply);
}

/* Pyodide has these modules, but not the processes and threads that they need. NULL for none. */
static const char *unusable_module(const char *complaint) {
    static const struct {
        const char *sign, *module;
    } SIGNS[] = {{"named '_multiprocessing'", "multiprocessing"},
                 {"lacks multiprocessing", "multiprocessing"},
                 {"can't start new thread", "threading"},
                 {"does not support processes", "subprocess"},
                 {"[Errno 52] Function not implemented", "os"}};
    for (int i = 0; i < COUNT_OF(SIGNS); i++) {
        if (strstr(complaint, SIGNS[i].sign))
            return SIGNS[i].module;
    }
    return NULL;
}

static Result result_of(const char *reply, Limits limits) {
    if (strcmp(reply, "slow") == 0)
        return (Result){RESULT_TOO_LONG, .seconds = limits.seconds, .is_costly = true};
    Result result = result_parse(reply);
    result.seconds = check.seconds;
    if (result.kind == RESULT_VALUE)
        return result;
    result.text = source_quote(&check.source, result.text.text);
    const char *module = result.kind == RESULT_READY ? NULL : unusable_module(reply);
    const char *last = strrchr(reply, '\n') ? strrchr(reply, '\n') + 1 : "";
    if (module)
        return (Result){RESULT_UNFIT,
                        .text = phrase_printf("missing %s\n%s", module,
                                              quote_lines_within(last, PHRASE_CAPACITY / 3).text)};
    result.is_costly |= check.is_spent;
    check.has_ended_python |= check.is_spent && result.kind == RESULT_CRASH;
    return result;
}

static Result load(Runner *runner, Limits limits) {
    Buffer request = {0};
    buffer_add(&request, "load");
    limits.seconds = USUAL_CASE_SECONDS + LEEWAY_SECONDS;
    return result_of(exchange(runner->source, &request, false, limits), limits);
}

/* A right program answers a small case in a moment, so there a hang need not be waited on longer.
 */
static Result ask(Runner *runner, int lane, const Puzzle *puzzle, Limits limits) {
    (void)lane;
    if (puzzle->board.size < puzzle->type->judge->slow_size)
        limits.seconds *= USUAL_CASE_SECONDS / runner->timeout;
    Buffer request = {0};
    write_request(puzzle, &request);
    return result_of(exchange(runner->source, &request, false, limits), limits);
}

static void rename_copy(Buffer *text) {
    Buffer renamed = {0};
    source_rename(&check.source, buffer_text(text), &renamed);
    buffer_free(text);
    *text = renamed;
}

static void inspect(Runner *runner, const Puzzle *puzzle, ResultKind kind, Limits limits,
                    Inspection *out) {
    if (check.has_ended_python)
        return;
    const Probes *probes = LANGUAGE_FACTS[check.source.language].probes;
    char *probed =
        probes && result_is_stop(kind) ? source_with_probes(runner->source, probes) : NULL;
    if (probes && kind == RESULT_TOO_LARGE)
        limits.seconds = SECONDS_BEFORE_HEAP_FILLS;
    Buffer request = {0};
    write_watch_request(puzzle, limits.seconds, &request);
    limits.seconds += LEEWAY_SECONDS;
    Prints prints = {0};
    check.prints = &prints;
    const char *reply = exchange(probed ? probed : runner->source, &request, true, limits);
    check.prints = NULL;
    if (!probed || !strstr(reply, "\nSyntaxError: ")) /* which the probes have caused */
        inspection_parse(reply, kind, out);
    free(probed);
    prints_write(&prints, &out->printed);
    rename_copy(&out->complaint);
    rename_copy(&out->printed);
}

static bool record(Runner *runner, const Puzzle *puzzle, Limits limits, Buffer *out) {
    if (check.has_ended_python)
        return false;
    Buffer request = {0};
    buffer_add(&request, "record ");
    write_request(puzzle, &request);
    limits.seconds *= PYTHON_SLOWNESS;
    const Result end = result_of(exchange(runner->source, &request, true, limits), limits);
    const Recording recording = {
        runner->name, "python", runner->source, puzzle, buffer_text(&check.steps), &end};
    const bool has_run = !check.steps.ran_out && write_run_file(&recording, out);
    buffer_free(&check.steps);
    return has_run;
}

static bool check_source(Report *report, Error *error) {
    const Source *source = &check.source;
    const bool is_python = source->language == SOURCE_PYTHON;
    Runner runner = {.load = load,
                     .ask = ask,
                     .inspect = inspect,
                     .record = is_python ? record : NULL,
                     .name = source->name.text,
                     .source = source->code,
                     .language = source->language,
                     .progress = &check.progress,
                     .timeout = USUAL_CASE_SECONDS * (is_python ? PYTHON_SLOWNESS : 1),
                     .is_timeout_fixed = true};
    sentences_add_all(&runner.notes, &source->notes);
    const bool has_verdict =
        check_solution(&runner, (CheckPlan){.records_pass = true}, report, error);
    free(runner.notes.items);
    return has_verdict;
}

/* checks.c reads what this tells. `name` may be empty. */
void EXPORTED(run_check)(const char *text, const char *name) {
    memset(&check, 0, sizeof check);
    Report report = {0};
    Error error;
    Buffer outcome = {0};
    if (source_read(name[0] ? name : NULL, text, strlen(text), NULL, &check.source, &error) &&
        check_source(&report, &error)) {
        buffer_add_char(&outcome, OUTCOME_REPORT);
        report_pack(&report, &outcome);
    } else {
        buffer_add_char(&outcome, OUTCOME_ERROR);
        for (Language language = 0; language < LANGUAGE_COUNT; language++)
            buffer_add_bytes(&outcome, error.message[language].text,
                             strlen(error.message[language].text) + 1);
    }
    browser_tell_outcome(outcome.at, outcome.ran_out ? 0 : outcome.length);
    buffer_free(&outcome);
    buffer_free(&check.reply);
    report_free(&report);
    source_free(&check.source);
}

/* wasi-libc lacks it, and no program ends by a signal here. */
#ifdef __wasm__
char *strsignal(int number) {
    (void)number;
    return "";
}
#endif
