/* Exports of 300 frames at 1080p: against each format's bare encoder, which gets
 * the same frames, whole and ready made. */
#include <gif_lib.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "render/export/frames.h"
#include "render/export/manifest.h"
#include "render/output/video.h"
#include "solver/clocks/type.h"
#include "tests/bench/bench.h"

enum { WIDTH = 1920, HEIGHT = 1080, FRAMES = 300, ROUNDS = 3 };
/* The two slow encoders are timed on every tenth frame, to keep the run short. */
enum { STRIDE = 10 };

#define EXAMPLE "clocks-largest"
#define FIRST_STEP "4000001"
#define LAST_STEP "4000020"
#define TWEEN "14"

typedef struct {
    double seconds, cores; /* processor time over that, on average */
    double bytes;
} Cost;

static Path make_home(void) {
    const char *scratch = getenv("TMPDIR");
    Path home = path_join(scratch ? scratch : "/tmp", "quarterturn-bench-XXXXXX");
    insist(mkdtemp(home.text), "a folder was made");
    return home;
}

static double file_size(const char *path) {
    struct stat file = {0};
    insist(stat(path, &file) == 0, "the file was written");
    return (double)file.st_size;
}

static void remove_export(const char *path) {
    if (format_by_ending(path) == FORMAT_FOLDER) {
        for (int number = 1; number <= FRAMES; number++)
            remove_export(path_join(path, frame_name(number).text).text);
        unlink(path_join(path, CAPTIONS_NAME).text);
        unlink(path_join(path, MANIFEST_NAME).text);
    }
    insist(remove(path) == 0, "the export held nothing more");
}

static double children_seconds(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e-6;
}

static Cost time_child(Work *work, void *context) {
    const double before = children_seconds();
    const double seconds = time_once(work, context);
    return (Cost){seconds, .cores = (children_seconds() - before) / seconds};
}

static int compare_costs(const void *a, const void *b) {
    const double longer = ((const Cost *)a)->seconds - ((const Cost *)b)->seconds;
    return (longer > 0) - (longer < 0);
}

static Cost median_cost(Cost costs[ROUNDS]) {
    qsort(costs, ROUNDS, sizeof *costs, compare_costs);
    return costs[ROUNDS / 2];
}

/* Also gives the size of the program's own files, for the same frames. */
static Cost time_stock_png(const char *folder, double *our_bytes) {
    Cost cost = {.cores = 1};
    *our_bytes = 0;
    for (int number = STRIDE; number <= FRAMES; number += STRIDE) {
        const Path path = path_join(folder, frame_name(number).text);
        uint8_t *rgba = load_png_as_rgba(path.text);
        insist(rgba, "the frame was read");
        const double start = steady_seconds();
        cost.bytes += (double)stock_png_size(rgba, WIDTH, HEIGHT);
        cost.seconds += (steady_seconds() - start) * STRIDE;
        *our_bytes += file_size(path.text);
        free(rgba);
    }
    return cost;
}

BENCH_GROUP(png) {
    const Path home = make_home();
    Path folder = path_join(home.text, "frames/");
    for (Layout layout = 0; layout < LAYOUT_BARE; layout++) {
        Phrase name = phrase_printf("%s", LAYOUT_NAMES[layout]);
        const double ours = time_once(
            run_program, (char *[]){"export", EXAMPLE, "-o", folder.text, "--from", FIRST_STEP,
                                    "--to", "4000300", "--layout", name.text, NULL});
        double our_bytes = 0;
        const Cost stock = time_stock_png(folder.text, &our_bytes);
        remove_export(folder.text);
        report_ratio(phrase_printf("300 PNGs, layout %s, whole process", name.text).text, ours,
                     stock.seconds, 10);
        report_limit("  their size over the stock encoder's", our_bytes / stock.bytes, "x", 1);
    }
    rmdir(home.text);
}

static Cost time_stb(const char *folder) {
    double our_bytes = 0;
    return time_stock_png(folder, &our_bytes);
}

static int discard(GifFileType *encoder, const GifByteType *bytes, int size) {
    (void)encoder;
    (void)bytes;
    return size;
}

static double time_whole_image(const GifFileType *gif, uint8_t *screen) {
    const double start = steady_seconds();
    GifFileType *encoder = EGifOpen(NULL, discard, NULL);
    insist(encoder && EGifPutScreenDesc(encoder, WIDTH, HEIGHT, 8, 0, gif->SColorMap) &&
               EGifPutImageDesc(encoder, 0, 0, WIDTH, HEIGHT, false, NULL) &&
               EGifPutLine(encoder, screen, WIDTH * HEIGHT) && EGifCloseFile(encoder, NULL),
           "giflib wrote a frame");
    return steady_seconds() - start;
}

/* Frames that are alike are one image in the GIF, and so they are here. */
static Cost time_giflib(const char *path) {
    static uint8_t screen[WIDTH * HEIGHT];
    GifFileType *gif = DGifOpenFileName(path, NULL);
    const int count = gif && DGifSlurp(gif) ? gif->ImageCount : 0;
    insist(count > 0, "the GIF was read");
    double seconds = 0;
    int timed = 0;
    for (int index = 0; index < count; index++) {
        const SavedImage *image = &gif->SavedImages[index];
        const GifImageDesc *place = &image->ImageDesc;
        for (int i = 0; i < place->Width * place->Height; i++) {
            const int at = (place->Top + i / place->Width) * WIDTH + place->Left + i % place->Width;
            screen[at] = image->RasterBits[i] ? image->RasterBits[i] : screen[at];
        }
        if (index % STRIDE == 0) {
            seconds += time_whole_image(gif, screen);
            timed++;
        }
    }
    const Cost cost = {seconds * count / max_int(timed, 1), .cores = 1};
    DGifCloseFile(gif, NULL);
    return cost;
}

enum { VIDEO_FRAME = WIDTH * HEIGHT * 3 / 2, PIECE = WIDTH };

typedef struct {
    int64_t frame;
    size_t offset;
    uint8_t bytes[PIECE];
} Piece;

/* A video's frames would fill a gigabyte, so only the pieces that change are kept. */
typedef struct {
    const char *path;
    VideoFormat format;
    uint8_t planes[VIDEO_FRAME];
    LIST(Piece) pieces;
} Recording;

static bool convert(void *nothing, int thread, Pixels pixels, Bytes *out) {
    (void)nothing;
    (void)thread;
    return yuv_convert(pixels, out);
}

static bool record(void *context, const Frame *frame, const Bytes *planes, Error *error) {
    (void)error;
    Recording *recording = context;
    for (Piece piece = {.frame = frame->index}; piece.offset < VIDEO_FRAME; piece.offset += PIECE) {
        memcpy(piece.bytes, &planes->at[piece.offset], PIECE);
        if (memcmp(piece.bytes, &recording->planes[piece.offset], PIECE) != 0)
            insist(list_push(&recording->pieces, piece), "there is memory");
    }
    memcpy(recording->planes, planes->at, VIDEO_FRAME);
    return true;
}

static void record_film(Recording *recording) {
    ExportRequest request = EXPORT_DEFAULTS;
    request.path = recording->path;
    request.steps = (SelectionRequest){.from = FIRST_STEP, .to = LAST_STEP, .is_range = true};
    request.look.layout = LAYOUT_FULL;
    request.tween = (int)strtol(TWEEN, NULL, 10);
    SavedPuzzle saved = {0};
    TracePair traces = {0};
    ExportPlan plan = {0};
    Error error;
    insist(example_puzzle(example_find(EXAMPLE, &error), &saved.puzzle, &error) &&
               traces_open(&traces, &METHOD_CHASE, NULL, &saved.puzzle) &&
               traces_complete(traces, NULL, &error) &&
               export_plan(&request, traces, &saved, NULL, &plan, &error) &&
               plan.frame_count == FRAMES &&
               run_frames(&plan, (FrameSink){convert, NULL, record, recording}, NULL, &error),
           "the frames were made");
    recording->format =
        (VideoFormat){WIDTH, HEIGHT, plan.request.fps, look_background(&request.look)};
    export_plan_free(&plan);
    traces_close(traces);
}

static void feed_ffmpeg(void *context) {
    Recording *recording = context;
    SafeFile file = {.name = recording->path};
    Video video;
    Error error;
    insist(safe_file_open(&file, &error) && video_open(&video, &file, recording->format, &error),
           "ffmpeg began");
    const Piece *pieces = recording->pieces.items;
    for (int frame = 0, i = 0; frame < FRAMES; frame++) {
        for (; i < recording->pieces.count && pieces[i].frame == frame; i++)
            memcpy(&recording->planes[pieces[i].offset], pieces[i].bytes, PIECE);
        insist(video_add(&video, &(Bytes){recording->planes, .size = VIDEO_FRAME}),
               "ffmpeg took a frame");
    }
    insist(safe_file_finish(&file, video_close(&video, true, &error), &error), "ffmpeg ended");
}

static Cost time_ffmpeg(const char *path) {
    Recording *recording = calloc(1, sizeof *recording);
    insist(recording, "there is memory");
    recording->path = path;
    record_film(recording);
    signal(SIGPIPE, SIG_IGN);
    const Cost cost = time_child(feed_ffmpeg, recording);
    free(recording->pieces.items);
    free(recording);
    return cost;
}

typedef struct {
    const char *name, *file;
    const char *encoder;
    Cost (*time_encoder)(const char *exported);
    double least; /* times as fast as the encoder alone */
} Film;

static void bench_film(const Film *film, const char *home) {
    Path path = path_join(home, film->file);
    char *hold = format_by_ending(path.text) == FORMAT_FOLDER ? NULL : "--hold";
    Cost ours[ROUNDS];
    Cost bare[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        ours[round] =
            time_child(run_program, (char *[]){"export", EXAMPLE, "-o", path.text, "--layout",
                                               "full", "--from", FIRST_STEP, "--to", LAST_STEP,
                                               "--tween", TWEEN, hold, "0", NULL});
        bare[round] = film->time_encoder(path.text);
        remove_export(path.text);
    }
    const Cost whole = median_cost(ours);
    const Cost alone = median_cost(bare);
    report_ratio(phrase_printf("%s of 300 frames, against %s", film->name, film->encoder).text,
                 whole.seconds, alone.seconds, film->least);
    printf("  on %.1f cores against %.1f\n", whole.cores, alone.cores);
}

BENCH_GROUP(films) {
    static const Film FILMS[] = {
        {"a folder", "frames/", "stock stb", time_stb, 10},
        {"a GIF", "film.gif", "giflib", time_giflib, 3},
        {"an MP4", "film.mp4", "ffmpeg", time_ffmpeg, 0.7},
    };
    const Path home = make_home();
    for (int i = 0; i < COUNT_OF(FILMS); i++)
        bench_film(&FILMS[i], home.text);
    rmdir(home.text);
}
