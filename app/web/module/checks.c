/* The Host's checks, which page/checking.js runs in a sandbox. worker.c is the other side. */
#include <string.h>

#include "app/web/module/browser.h"
#include "app/web/module/module.h"
#include "app/web/words.def"
#include "solver/source/source.h"

const Wording *const CHECK_STAGES[CHECK_STAGE_COUNT] = {W_STAGE_CASES,      W_STAGE_EVIDENCE,
                                                        W_STAGE_SHRINKING,  W_STAGE_MAP,
                                                        W_STAGE_INSPECTING, W_STAGE_RECORDING};

static Task *running; /* or NULL */
static Download python;

static Task *start_check(Host *host, const char *text, size_t size, const char *path,
                         Error *error) {
    (void)host;
    Source source;
    const bool is_read = source_read(path, text, size, NULL, &source, error);
    const SourceLanguage language = source.language;
    source_free(&source);
    if (!is_read)
        return NULL;
    assert(!running);
    assert(language == SOURCE_JAVASCRIPT ||
           (language == SOURCE_PYTHON && python.state == DOWNLOAD_DONE));
    running = calloc(1, sizeof *running);
    if (running)
        browser_start_check(text, path ? path : "", language == SOURCE_PYTHON);
    else
        give_up(error, E_NO_MEMORY);
    return running;
}

static void close_task(Host *host, Task *task) {
    (void)host;
    if (task == running) {
        running = NULL;
        browser_stop_check();
    }
    report_free(&task->report);
    free(task);
}

void EXPORTED(follow_check)(int stage, int done, int total) {
    if (!running || stage < 0 || stage >= CHECK_STAGE_COUNT)
        return;
    progress_begin_stage(&running->progress, max_int(0, total), CHECK_STAGES[stage]);
    running->progress.done = clamp_int(done, 0, max_int(0, total));
}

/* The texts follow one another, each with its NUL. */
static void read_error(const char *texts, const char *end, Error *out) {
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        const size_t length = texts < end ? strlen(texts) : 0;
        Buffer message = {out->message[language].text, .capacity = PHRASE_CAPACITY,
                          .is_fixed = true};
        message.at[0] = '\0';
        buffer_add_clean(&message, texts, length, "\n");
        texts += texts < end ? length + 1 : 0;
    }
}

/* The learner's program ran beside whatever made these bytes, so they may be anything. */
void EXPORTED(end_check)(const char *outcome, size_t size) {
    Task *task = running;
    if (!task)
        return;
    running = NULL;
    task->has_ended = true;
    if (outcome[0] == OUTCOME_REPORT)
        task->succeeded = report_unpack(outcome + 1, size - 1, &task->report, &task->message);
    else if (outcome[0] == OUTCOME_ERROR)
        read_error(outcome + 1, outcome + size, &task->message);
    else
        give_up(&task->message, E_SANDBOX_FAILED);
}

void EXPORTED(follow_download)(DownloadState state, const char *server, int arrived, int bytes) {
    python = (Download){state, phrase_printf("%s", server), arrived, bytes};
}

static void download_python(Host *host, bool is_wanted) {
    (void)host;
    if (is_wanted)
        browser_download_python();
    else
        browser_stop_download();
}

void add_checks(Host *host) {
    host->start_check = start_check;
    host->close_task = close_task;
    host->python = &python;
    host->download_python = download_python;
}
