/* The page in Chromium with no GPU. tests/page/measure.js drives the browser. */
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/desktop/services.h"
#include "app/viewer/viewer.h"
#include "render/output/canvas.h"
#include "solver/clocks/type.h"
#include "tests/bench/bench.h"

enum { WIDTH = 1920, HEIGHT = 1080, ROUNDS = 21, FRAMES_A_ROUND = 201 };
#define FIRST_STEP "4000000"

typedef struct {
    double frame, desktop_frame, whole_frame, longest_wait; /* in milliseconds */
    double frame_ratio, idle_frames;
} Measures;

static void export_clocks(int size, char *at, Path *path) {
    char *json = saved_to_json(&(SavedPuzzle){.puzzle = bench_puzzle(METHOD_CHASE.type, size, 1)});
    insist(json, "the puzzle was written");
    run_program((char *[]){"export", json, "--at", at, "-o", path->text, NULL});
    free(json);
}

typedef struct {
    Canvas *canvas;
    Host host;
    Viewer *viewer;
} Desktop;

/* At the same puzzle and step as the page. */
static void open_desktop(Desktop *desktop) {
    *desktop = (Desktop){canvas_open(), .host = desktop_services()};
    Opening opening = {.at = FIRST_STEP};
    Error error;
    insist(desktop->canvas &&
               source_of_puzzle(&(SavedPuzzle){.puzzle = bench_puzzle(METHOD_CHASE.type, 8, 1)},
                                &opening.source, &error),
           "the puzzle was read");
    desktop->viewer = viewer_open(&desktop->host, canvas_picture(desktop->canvas),
                                  &(Look){THEME_LIGHT, .layout = LAYOUT_FULL}, &opening, 1, &error);
    viewer_resize(desktop->viewer, WIDTH, HEIGHT, 1);
    while (viewer_patience(desktop->viewer) != HUGE_VAL)
        viewer_advance(desktop->viewer, FRAME_SECONDS);
}

static double desktop_frame(const Desktop *desktop) {
    double times[FRAMES_A_ROUND];
    for (int i = 0; i < FRAMES_A_ROUND; i++) {
        const double start = now_seconds();
        viewer_handle(desktop->viewer, &(UserEvent){USER_KEY, .key.code = '.'});
        insist(viewer_draw(desktop->viewer) && canvas_paint(desktop->canvas).at,
               "the frame was painted");
        times[i] = 1e3 * (now_seconds() - start);
    }
    return median(times, FRAMES_A_ROUND);
}

/* Each line written to `requests` has the browser time that many frames. */
static void take_turns(FILE *script, int requests, Measures *found) {
    Desktop desktop;
    open_desktop(&desktop);
    double pages[ROUNDS];
    double desktops[ROUNDS];
    double ratios[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        insist(dprintf(requests, "%d\n", FRAMES_A_ROUND) > 0 &&
                   fscanf(script, "%lf", &pages[round]) == 1,
               "the browser timed its frames");
        desktops[round] = desktop_frame(&desktop);
        ratios[round] = pages[round] / desktops[round];
    }
    found->frame = median(pages, ROUNDS);
    found->desktop_frame = median(desktops, ROUNDS);
    found->frame_ratio = median(ratios, ROUNDS);
    viewer_close(desktop.viewer);
    canvas_close(desktop.canvas);
}

/* The paths go through the environment, so the shell need not be told how to quote them. */
static Measures measure(const Path *chase, const Path *search) {
    setenv("SCRIPT", TESTS_FOLDER "/page/measure.js", true);
    setenv("CHASE", chase->text, true);
    setenv("SEARCH", search->text, true);
    int requests[2] = {0};
    insist(pipe(requests) == 0 && fcntl(requests[1], F_SETFD, FD_CLOEXEC) == 0, "a pipe was made");
    FILE *script =
        popen(phrase_printf("node \"$SCRIPT\" \"$CHASE\" \"$SEARCH\" <&%d", requests[0]).text, "r");
    insist(script, "the browser's script was started");
    Measures found = {0};
    take_turns(script, requests[1], &found);
    close(requests[0]);
    close(requests[1]);
    insist(fscanf(script, "%lf %lf %lf", &found.whole_frame, &found.longest_wait,
                  &found.idle_frames) == 3 &&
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
    const Measures page = measure(&chase, &search);
    unlink(chase.text);
    unlink(search.text);
    rmdir(folder.text);

    report_limit("the page, with its fonts and their licences", (double)file.st_size / 1e3, "KB",
                 700);
    report_limit("its 1080p frame of an 8x8 chase over the desktop's", page.frame_ratio, "x", 2);
    printf("  (%.3g ms against %.3g ms; painted whole, as after a resize, %.3g ms)\n", page.frame,
           page.desktop_frame, page.whole_frame);
    report_limit("the longest that a key waits, in a 23x23 search", page.longest_wait, "ms", 100);
    report_limit("frames while it is paused", page.idle_frames, "", 1);
}
