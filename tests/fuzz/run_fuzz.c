/* Any bytes are refused in plain words, or give a run whose every step can be printed and whose
 * saved form reads back the same. */
#include "solver/run/run.h"
#include "tests/fuzz/fuzz.h"

static char *events_of(const Run *run) {
    Buffer events = {0};
    for (int step = 1; step <= run->step_count; step++)
        run_add_event(run, step, &events);
    return buffer_finish(&events);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Error error;
    const Run *run = run_read((const char *)bytes, size, &error);
    if (!run) {
        require_plain_refusal(&error);
        return 0;
    }
    SavedPuzzle marked = run->saved;
    saved_mark(&marked, 0);
    char *saved = saved_to_json(&marked);
    const Run *again = run_read(saved, strlen(saved), &error);
    require(again && again->saved.mark_count == marked.mark_count);
    char *events[] = {events_of(run), events_of(again)};
    require(strcmp(events[0], events[1]) == 0);
    free(events[0]);
    free(events[1]);
    free(saved);
    run_release(again);
    run_release(run);
    return 0;
}
