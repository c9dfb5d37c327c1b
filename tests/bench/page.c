/* The page in Chromium with no GPU. tests/page/measure.js drives the browser. */
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/desktop/services.h"
#include "app/viewer/viewer.h"
#include "render/output/canvas.h"
#include "solver/clocks/type.h"
#include "tests/bench/bench.h"

enum { WIDTH = 1920, HEIGHT = 1080, TIMED_FRAMES = 201 };
#define FIRST_STEP "4000000"

typedef struct {
    double frame, whole_frame, longest_wait; /* in milliseconds */
    double idle_frames;
} Measures;

static void export_clocks(int size, char *at, Path *path) {
    char *json = saved_to_json(&(SavedPuzzle){.puzzle = bench_puzzle(METHOD_CHASE.type, size, 1)});
    insist(json, "the puzzle was written");
    run_program((char *[]){"export", json, "--at", at, "-o", path->text, NULL});
    free(json);
}

/* The same puzzle, step and key as in the browser. */
static double desktop_frame(void) {
    Canvas *canvas = canvas_open();
    Host host = desktop_services();
    Opening opening = {.at = FIRST_STEP};
    Error error;
    insist(canvas &&
               source_of_puzzle(&(SavedPuzzle){.puzzle = bench_puzzle(METHOD_CHASE.type, 8, 1)},
                                &opening.source, &error),
           "the puzzle was read");
    Viewer *viewer = viewer_open(&host, canvas_picture(canvas),
                                 &(Look){THEME_LIGHT, .layout = LAYOUT_FULL}, &opening, 1, &error);
    viewer_resize(viewer, WIDTH, HEIGHT, 1);
    while (viewer_patience(viewer) != HUGE_VAL)
        viewer_advance(viewer, FRAME_SECONDS);
    double times[TIMED_FRAMES];
    for (int i = 0; i < 2 * TIMED_FRAMES; i++) { /* the first round only warms it up */
        const double start = now_seconds();
        viewer_handle(viewer, &(UserEvent){USER_KEY, .key.code = '.'});
        insist(viewer_draw(viewer) && canvas_paint(canvas).at, "the frame was painted");
        times[i % TIMED_FRAMES] = 1e3 * (now_seconds() - start);
    }
    viewer_close(viewer);
    canvas_close(canvas);
    return median(times, TIMED_FRAMES);
}

/* The paths go through the environment, so the shell need not be told how to quote them. */
static Measures measure_in_browser(const Path *chase, const Path *search) {
    setenv("SCRIPT", TESTS_FOLDER "/page/measure.js", true);
    setenv("CHASE", chase->text, true);
    setenv("SEARCH", search->text, true);
    FILE *script =
        popen(phrase_printf("node \"$SCRIPT\" \"$CHASE\" \"$SEARCH\" %d", TIMED_FRAMES).text, "r");
    Measures found = {0};
    insist(script &&
               fscanf(script, "%lf %lf %lf %lf", &found.frame, &found.whole_frame,
                      &found.longest_wait, &found.idle_frames) == 4 &&
               pclose(script) == 0,
           "the browser measured the page");
    return found;
}

BENCH_GROUP(page) {
    const char *scratch = getenv("TMPDIR");
    Path folder = path_join(scratch ? scratch : "/tmp", "quarterturn-bench-XXXXXX");
    insist(mkdtemp(folder.text), "a folder was made");
    Path chase = path_join(folder.text, "chase.html");
    Path search = path_join(folder.text, "search.html");
    export_clocks(8, FIRST_STEP, &chase);
    export_clocks(23, "start", &search);
    struct stat file = {0};
    insist(stat(chase.text, &file) == 0, "the page was written");
    const Measures page = measure_in_browser(&chase, &search);
    const double desktop = desktop_frame();
    unlink(chase.text);
    unlink(search.text);
    rmdir(folder.text);

    report_limit("the page, with its fonts and their licences", (double)file.st_size / 1e3, "KB",
                 700);
    report_limit("its 1080p frame of an 8x8 chase over the desktop's", page.frame / desktop, "x",
                 2);
    printf("  (%.3g ms against %.3g ms; painted whole, as after a resize, %.3g ms)\n", page.frame,
           desktop, page.whole_frame);
    report_limit("the longest that a key waits, in a 23x23 search", page.longest_wait, "ms", 100);
    report_limit("frames while it is paused", page.idle_frames, "", 1);
}
