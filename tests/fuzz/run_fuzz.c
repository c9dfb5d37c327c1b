/* Any bytes are refused in plain words, or give a run whose every step can be printed and drawn,
 * and whose saved form reads back the same. */
#include "render/picture/typeface.h"
#include "render/scene/scene.h"
#include "solver/run/run.h"
#include "tests/fuzz/fuzz.h"

static char *events_of(const Run *run) {
    Buffer events = {0};
    for (int step = 1; step <= run->step_count; step++)
        run_add_event(run, step, &events);
    return buffer_finish(&events);
}

static void draw_steps(const Run *run) {
    enum { MOST_DRAWN = 20 };
    static Picture picture;
    picture.typeface = picture.typeface ? picture.typeface : typeface_open();
    Trace *trace = trace_open(&run->method, &run->saved.puzzle);
    require(trace_complete(trace, NULL, &(Error){0}));
    for (int step = max_int(0, run->step_count - MOST_DRAWN); step <= run->step_count; step++) {
        const Scene scene = {trace, .position = step, .phase = 0.5,
                             .look.layout = step % 2 ? LAYOUT_FULL : LAYOUT_FIGURE};
        scene_compose(&picture, &scene, 1280, 720);
    }
    trace_close(trace);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Error error;
    const Run *run = run_read((const char *)bytes, size, &error);
    if (!run) {
        require_plain_refusal(&error);
        return 0;
    }
    draw_steps(run);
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
