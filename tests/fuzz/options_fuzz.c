/* Any command line, a word on each line, is refused in plain words or plans an export within the
 * limits. No file is opened or written. */
#include "app/cli/options.h"
#include "render/export/export.h"
#include "tests/fuzz/fuzz.h"

enum { MAX_WORDS = 24 };

static void plan_on(const char *example, const Options *options) {
    Error error;
    SavedPuzzle saved = {.mark_count = 1, .marks = {2}};
    require(example_puzzle(example_find(example, &error), &saved.puzzle, &error));
    const Method *method = method_choose(options->method, &saved.puzzle, &error);
    TracePair traces = {0};
    ExportPlan plan;
    if (method && traces_open(&traces, method, NULL, &saved.puzzle) &&
        export_plan(&options->request, traces, &saved, NULL, &plan, &error)) {
        require(plan.frame_count > 0 && export_step_count(&plan) <= options->request.max_steps);
        require(plan.request.width >= MIN_SIDE && plan.request.height <= MAX_SIDE);
        int64_t position = 0;
        for (int64_t i = 0; i < min_int64(export_step_count(&plan), 20); i++) {
            position = selection_at(&plan.segments->sequence.selection, i, position);
            require(position >= 0 && position <= traces_steps(traces));
        }
        export_plan_free(&plan);
    } else {
        require_plain_refusal(&error);
    }
    traces_close(traces);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    char *text = strndup(size ? (const char *)bytes : "", size);
    const char *words[MAX_WORDS];
    int count = 0;
    for (char *word = strtok(text, "\n"); word && count < MAX_WORDS; word = strtok(NULL, "\n"))
        words[count++] = word;
    Options options;
    Error error;
    if (!options_parse(count, words, &options, &error)) {
        require_plain_refusal(&error);
    } else if (options.request.path) {
        plan_on("lock", &options);
        plan_on("clocks-unsolvable", &options);
    }
    free(text);
    return 0;
}
