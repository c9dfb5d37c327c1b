/* The page in Chromium with no GPU. tests/page/measure.js drives the browser. */
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/desktop/desktop.h"
#include "app/viewer/viewer.h"
#include "render/output/canvas.h"
#include "solver/clocks/type.h"
#include "tests/bench/bench.h"

enum { WIDTH = 1920, HEIGHT = 1080, ROUNDS = 21, MOST_FRAMES = 201 };
#define FIRST_STEP "4000000"

/* A round is `count` frames, each made by a press of `key`. */
typedef struct {
    char key;
    int count;
} Frames;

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
    while (viewer_idle_seconds(desktop->viewer) != HUGE_VAL)
        viewer_advance(desktop->viewer, FRAME_SECONDS);
}

static double desktop_frame(const Desktop *desktop, Frames frames) {
    double times[MOST_FRAMES];
    for (int i = 0; i < frames.count; i++) {
        const double start = steady_seconds();
        viewer_handle(desktop->viewer, &(UserEvent){USER_KEY, .key.code = (KeyCode)frames.key});
        insist(viewer_draw(desktop->viewer) && canvas_paint(desktop->canvas).at,
               "the frame was painted");
        times[i] = 1e3 * (steady_seconds() - start);
    }
    return median(times, frames.count);
}

typedef struct {
    int requests;
    FILE *replies;
} Browser;

typedef struct {
    double ratio, page, desktop; /* the times are in milliseconds */
} Medians;

static Medians race_frames(Browser browser, const Desktop *desktop, Frames frames) {
    double pages[ROUNDS] = {0};
    double desktops[ROUNDS];
    double ratios[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        insist(dprintf(browser.requests, "%c %d\n", frames.key, frames.count) > 0 &&
                   fscanf(browser.replies, "%lf", &pages[round]) == 1,
               "the browser timed its frames");
        desktops[round] = desktop_frame(desktop, frames);
        ratios[round] = pages[round] / desktops[round];
    }
    return (Medians){median(ratios, ROUNDS), median(pages, ROUNDS), median(desktops, ROUNDS)};
}

/* The paths go through the environment, so the shell need not be told how to quote them. */
static Browser start_browser(const Path *chase, const Path *search) {
    setenv("SCRIPT", TESTS_FOLDER "/page/measure.js", true);
    setenv("CHASE", chase->text, true);
    setenv("SEARCH", search->text, true);
    int ends[2] = {0};
    insist(pipe(ends) == 0 && fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0, "a pipe was made");
    FILE *replies =
        popen(phrase_printf("node \"$SCRIPT\" \"$CHASE\" \"$SEARCH\" <&%d", ends[0]).text, "r");
    insist(replies, "the browser's script was started");
    close(ends[0]);
    return (Browser){ends[1], replies};
}

static void measure(const Path *chase, const Path *search) {
    const Browser browser = start_browser(chase, search);
    Desktop desktop;
    open_desktop(&desktop);
    const Medians moving = race_frames(browser, &desktop, (Frames){'.', MOST_FRAMES});
    report_limit("its 1080p frame of an 8x8 chase over the desktop's", moving.ratio, "x", 2);
    printf("  (%.3g ms against %.3g ms)\n", moving.page, moving.desktop);
    const Medians whole = race_frames(browser, &desktop, (Frames){'t', 15});
    printf("  with every pixel new, in another theme: %.2f x (%.3g ms against %.3g ms)\n",
           whole.ratio, whole.page, whole.desktop);
    viewer_close(desktop.viewer);
    canvas_close(desktop.canvas);
    close(browser.requests);

    double longest_wait = 0;
    double idle_frames = 0;
    insist(fscanf(browser.replies, "%lf %lf", &longest_wait, &idle_frames) == 2 &&
               pclose(browser.replies) == 0,
           "the browser measured the page");
    report_limit("the longest that a key waits, in a 23x23 search", longest_wait, "ms", 100);
    report_limit("frames while it is paused", idle_frames, "", 1);
}

/* tests/page/measure_check.js times both sides, as it has a server of Pyodide's files to run. */
static void measure_check(void) {
    setenv("SCRIPT", TESTS_FOLDER "/page/measure_check.js", true);
    setenv("QUARTERTURN", bench_program, true);
    FILE *replies = popen("node \"$SCRIPT\"", "r");
    double longest_wait = 0;
    insist(replies && fscanf(replies, "%lf", &longest_wait) == 1, "the browser ran a check");
    report_limit("the longest that a key waits, during a check", longest_wait, "ms", 100);
    char name[64];
    for (Medians slip;
         fscanf(replies, "%63s %lf %lf %lf", name, &slip.ratio, &slip.page, &slip.desktop) == 4;) {
        report_limit(phrase_printf("explaining %s, over the desktop's time", name).text, slip.ratio,
                     "x", 4);
        printf("  (%.0f ms against %.0f ms)\n", slip.page, slip.desktop);
    }
    insist(pclose(replies) == 0, "the page and the desktop agreed");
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
    report_limit("the page, with its fonts and their licences", (double)file.st_size / 1e3, "KB",
                 850);
    measure(&chase, &search);
    unlink(chase.text);
    unlink(search.text);
    rmdir(folder.text);
    measure_check();
}
