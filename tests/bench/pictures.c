/* Drawing a frame, seeking, and writing PNGs. */
#include <sys/stat.h>
#include <unistd.h>

#include "app/desktop/services.h"
#include "app/viewer/viewer.h"
#include "render/export/manifest.h"
#include "render/output/canvas.h"
#include "solver/clocks/type.h"
#include "tests/bench/bench.h"

enum { WIDTH = 1920, HEIGHT = 1080, TIMED_FRAMES = 101, EXPORTED = 300, STOCK_STRIDE = 10 };

/* The median time of the whole window's frame: of steps in motion, or of seeks to anywhere. */
static double time_frames(const Method *method, int size, bool seeks) {
    const SavedPuzzle saved = {.puzzle = bench_puzzle(method->type, size, 1)};
    Canvas *canvas = canvas_open();
    Host host = desktop_services();
    Opening opening = {.method = method};
    Error error;
    insist(canvas && source_of_puzzle(&saved, &opening.source, &error), "the puzzle was read");
    Viewer *viewer = viewer_open(&host, canvas_picture(canvas), &(Look){.layout = LAYOUT_FULL},
                                 &opening, 1, &error);
    Playback *playback = viewer_desk(viewer)->bottom->playback;
    while (playback->surveyor.is_busy)
        viewer_advance(viewer, FRAME_SECONDS);

    const int64_t steps = lineup_steps(playback_lineup(playback));
    Rng rng = {1};
    double times[TIMED_FRAMES];
    for (int i = 0; i < TIMED_FRAMES; i++) {
        const int64_t anywhere = (int64_t)(rng_next(&rng) % (uint64_t)steps);
        const double start = now_seconds();
        player_jump(&playback->player, seeks ? anywhere : steps - 60 + i / 10);
        playback->player.phase = seeks ? 1 : (i % 10 + 1) / 10.0;
        viewer_resize(viewer, WIDTH, HEIGHT, 1);
        insist(viewer_draw(viewer) && canvas_paint(canvas).at, "the frame was painted");
        times[i] = now_seconds() - start;
    }
    viewer_close(viewer);
    canvas_close(canvas);
    return median(times, TIMED_FRAMES);
}

BENCH_GROUP(frames) {
    const double frame = time_frames(&METHOD_CHASE, 8, false);
    report_limit("a full 1080p frame of an 8x8 chase, in motion", 1e3 * frame, "ms", 16);
    for (int i = 0; method_at(i); i++) {
        const int size = method_at(i)->max_size;
        const double seek = time_frames(method_at(i), size, true);
        const Phrase name = phrase_printf("a seek and its frame over that, %s %dx%d",
                                          method_at(i)->name, size, size);
        report_limit(name.text, seek / frame, "x", 3);
    }
}

/* The stock encoder is timed on every tenth frame, to keep the run short. */
static void bench_export(Layout layout) {
    const char *scratch = getenv("TMPDIR");
    Path folder = path_join(scratch ? scratch : "/tmp", "quarterturn-bench-XXXXXX");
    insist(mkdtemp(folder.text), "a folder was made");
    Phrase name = phrase_printf("%s", LAYOUT_NAMES[layout]);
    const double ours = time_once(run_program, (char *[]){"export", "example:clocks-largest", "-o",
                                                          folder.text, "--from", "4000001", "--to",
                                                          "4000300", "--layout", name.text, NULL});
    double theirs = 0;
    double our_bytes = 0;
    double their_bytes = 0;
    for (int number = 1; number <= EXPORTED; number++) {
        const Path path = path_join(folder.text, frame_name(number).text);
        if (number % STOCK_STRIDE == 0) {
            struct stat file = {0};
            uint8_t *rgba = load_png_as_rgba(path.text);
            insist(rgba && stat(path.text, &file) == 0, "the frame was written");
            const double start = now_seconds();
            their_bytes += (double)stock_png_size(rgba, WIDTH, HEIGHT);
            theirs += (now_seconds() - start) * STOCK_STRIDE;
            our_bytes += (double)file.st_size;
            free(rgba);
        }
        unlink(path.text);
    }
    unlink(path_join(folder.text, CAPTIONS_NAME).text);
    unlink(path_join(folder.text, MANIFEST_NAME).text);
    rmdir(folder.text);
    report_ratio(phrase_printf("300 PNGs, layout %s, whole process", name.text).text, ours, theirs,
                 10);
    report_limit("  their size over the stock encoder's", our_bytes / their_bytes, "x", 1);
}

BENCH_GROUP(png) {
    for (Layout layout = 0; layout < LAYOUT_BARE; layout++)
        bench_export(layout);
}
