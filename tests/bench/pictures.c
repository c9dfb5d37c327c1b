/* Drawing a frame, and seeking. */
#include "app/desktop/desktop.h"
#include "app/viewer/viewer.h"
#include "render/output/canvas.h"
#include "solver/clocks/type.h"
#include "tests/bench/bench.h"

enum { WIDTH = 1920, HEIGHT = 1080, TIMED_FRAMES = 101 };

/* Steps in motion, painted where they change or afresh; or seeks to anywhere, painted afresh. */
typedef enum { PLAYING, PLAYING_AFRESH, SEEKING } Use;

/* The median time of the whole window's frame. */
static double time_frames(const Method *method, int size, Use use) {
    const bool seeks = use == SEEKING;
    const SavedPuzzle saved = {.puzzle = bench_puzzle(method->type, size, 1)};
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
}
