/* Drawing a frame, and seeking. */
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/desktop/desktop.h"
#include "app/viewer/viewer.h"
#include "render/output/canvas.h"
#include "solver/clocks/type.h"
#include "solver/run/run.h"
#include "tests/bench/bench.h"
#include "tests/support/long_run.h"

enum { WIDTH = 1920, HEIGHT = 1080, TIMED_FRAMES = 101 };

/* Steps in motion, painted where they change or afresh; or seeks to anywhere, painted afresh. */
typedef enum { PLAYING, PLAYING_AFRESH, SEEKING } Use;

/* The median time of the whole window's frame. */
static double time_frames(const Method *method, int size, Use use) {
    const bool seeks = use == SEEKING;
    const SavedPuzzle saved = method->run
                                  ? method->run->saved
                                  : (SavedPuzzle){.puzzle = bench_puzzle(method->type, size, 1)};
    Canvas *canvas = canvas_open();
    Host host = desktop_services();
    Opening opening = {.method = method};
    Error error;
    insist(canvas && source_of_puzzle(&saved, &opening.source, &error), "the puzzle was read");
    Viewer *viewer = viewer_open(&host, canvas_picture(canvas), &(Look){.layout = LAYOUT_FULL},
                                 &opening, 1, &error);
    Playback *playback = viewer->bottom->playback;
    while (playback->surveying.is_busy)
        viewer_advance(viewer, FRAME_SECONDS);

    const int64_t steps = traces_steps(playback_traces(playback));
    Rng rng = {1};
    double times[TIMED_FRAMES];
    for (int i = 0; i < TIMED_FRAMES; i++) {
        const int64_t anywhere = (int64_t)(rng_next(&rng) % (uint64_t)steps);
        if (use != PLAYING) { /* nothing outlives a new size */
            picture_begin(canvas_picture(canvas), 1, 1, 1, (Color){0});
            canvas_paint(canvas);
        }
        const double start = steady_seconds();
        player_jump(&playback->player, seeks ? anywhere : steps - 60 + i / 10);
        playback->player.phase = seeks ? 1 : (i % 10 + 1) / 10.0;
        viewer_resize(viewer, WIDTH, HEIGHT, 1);
        insist(viewer_draw(viewer) && canvas_paint(canvas).at, "the frame was painted");
        times[i] = steady_seconds() - start;
    }
    viewer_close(viewer);
    canvas_close(canvas);
    return median(times, TIMED_FRAMES);
}

static void read_and_release(void *text) {
    const Run *run = run_read(text, strlen(text), &(Error){0});
    insist(run, "the run was read");
    run_release(run);
}

/* The most that a process holds while it makes the file of a run and reads it. */
static double peak_memory(int steps) {
    int ends[2];
    struct rusage usage;
    insist(pipe(ends) == 0, "a pipe was made");
    const pid_t child = fork();
    if (child == 0) {
        read_and_release(long_run_file(steps, 20));
        _exit(getrusage(RUSAGE_SELF, &usage) != 0 || write(ends[1], &usage, sizeof usage) < 0);
    }
    close(ends[1]);
    insist(read(ends[0], &usage, sizeof usage) == sizeof usage && waitpid(child, NULL, 0) == child,
           "the reader ran");
    close(ends[0]);
    return (double)usage.ru_maxrss;
}

static void time_runs(double frame) {
    static const int LOCK_SIZES[] = {3, 20};
    const double none = peak_memory(LONG_RUN_PROLOGUE);
    report_limit("a step's memory in a run of a million, over half as many",
                 (peak_memory(MAX_RUN_STEPS) - none) / 2 / (peak_memory(MAX_RUN_STEPS / 2) - none),
                 "x", 2);
    for (int i = 0; i < COUNT_OF(LOCK_SIZES); i++) {
        char *text = long_run_file(MAX_RUN_STEPS, LOCK_SIZES[i]);
        const Run *run = run_read(text, strlen(text), &(Error){0});
        insist(run, "the run was read");
        const Phrase name = phrase_printf("the same, a run of a million steps on %dx%d",
                                          3 * LOCK_SIZES[i], 3 * LOCK_SIZES[i]);
        report_limit(name.text, time_frames(&run->method, 0, SEEKING) / frame, "x", 3);
        run_release(run);
        free(text);
    }
    char *whole = long_run_file(MAX_RUN_STEPS, 20);
    char *eighth = long_run_file(MAX_RUN_STEPS / 8, 20);
    const double seconds = time_median(read_and_release, whole, 5);
    report_limit("reading a step of a million, over one of an eighth",
                 seconds / 8 / time_median(read_and_release, eighth, 5), "x", 2);
    free(whole);
    free(eighth);
}

BENCH_GROUP(frames) {
    const double frame = time_frames(&METHOD_CHASE, 8, PLAYING_AFRESH);
    report_limit("a full 1080p frame of an 8x8 chase, in motion", 1e3 * frame, "ms", 16);
    report_ratio("  painted only where it changes", time_frames(&METHOD_CHASE, 8, PLAYING), frame,
                 1);
    for (int i = 0; method_at(i); i++) {
        const int size = method_at(i)->max_size;
        const double seek = time_frames(method_at(i), size, SEEKING);
        const Phrase name = phrase_printf("a seek and its frame over that, %s %dx%d",
                                          method_at(i)->name, size, size);
        report_limit(name.text, seek / frame, "x", 3);
    }
    time_runs(frame);
}
