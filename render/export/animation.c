/* GIF and MP4: frames, each with its time on the screen. */
#include "render/export/frames.h"
#include "render/export/walk.h"
#include "render/export/writers.h"
#include "render/output/gif.h"
#include "render/output/video.h"

enum { SAMPLED_STEPS = 12, LAST_PAUSE_SECONDS = 2 };

typedef struct {
    const ExportPlan *plan;
    Palette *palette;
    Gif gif;
} GifWriter;

/* The samples may miss a rare verdict, so every ink gets a few entries on its way to the ground. */
static void expect_inks(Palette *palette, const Theme *theme) {
    enum { SHADES = 7, PIXELS = 400 };
    const Color inks[] = {theme->text, theme->accent, theme->key, theme->good, theme->bad};
    for (int i = 0; i < COUNT_OF(inks); i++) {
        for (int shade = 1; shade <= SHADES; shade++)
            palette_expect(palette, color_mix(theme->panel, inks[i], (double)shade / SHADES),
                           PIXELS);
    }
}

/* Half way to the step, and at rest on it. False without memory. */
static bool study_step(const ExportRequest *request, Scene scene, Canvas *canvas,
                       Palette *palette) {
    for (int half = 1; half <= 2; half++) {
        scene.phase = half / 2.0;
        scene_compose(canvas_picture(canvas), &scene, request->width, request->height);
        const Pixels pixels = canvas_paint(canvas);
        if (!pixels.at)
            return false;
        palette_study(palette, pixels);
    }
    return true;
}

/* Steps at even distances, and the last of each segment, since each may have colours of its own. */
static bool study_samples(const ExportPlan *plan, Palette *palette, const Progress *progress) {
    Canvas *canvas = canvas_open();
    const int64_t stride = (export_step_count(plan) + SAMPLED_STEPS - 1) / SAMPLED_STEPS;
    bool is_well = canvas != NULL;
    for (Walk walk = {.plan = plan}; is_well && walk_on(&walk);) {
        const int64_t steps_left = walk.segment->sequence.selection.count - 1 - walk.step;
        is_well =
            !progress_cancelled(progress) &&
            (steps_left % stride != 0 || study_step(&plan->request, walk.scene, canvas, palette));
        if (steps_left == 0)
            expect_inks(palette, &THEMES[walk.scene.look.theme]);
    }
    canvas_close(canvas);
    return is_well;
}

static bool encode_gif_frame(void *palette, int thread, Pixels pixels, Bytes *out) {
    (void)thread;
    return palette_apply(palette, pixels, out);
}

static bool emit_gif_frame(void *context, const Frame *frame, const Bytes *encoded, Error *error) {
    GifWriter *writer = context;
    const bool is_last = frame->index + 1 == writer->plan->frame_count;
    return gif_add(&writer->gif, encoded, frame->seconds + (is_last ? LAST_PAUSE_SECONDS : 0)) ||
           give_up(error, E_NO_MEMORY);
}

bool write_gif(const ExportPlan *plan, SafeFile *file, Progress *progress, Error *error) {
    const ExportRequest *request = &plan->request;
    const Theme *theme = &THEMES[request->look.theme];
    GifWriter writer = {plan, palette_open(request->look.transparent, theme->background), {0}};
    bool is_whole = writer.palette && study_samples(plan, writer.palette, progress) &&
                    gif_open(&writer.gif, file, writer.palette, request->width, request->height,
                             request->look.transparent);
    const FrameSink sink = {encode_gif_frame, writer.palette, emit_gif_frame, &writer};
    is_whole = is_whole ? run_frames(plan, sink, progress, error) : give_up(error, E_NO_MEMORY);
    if (!gif_close(&writer.gif) && is_whole)
        is_whole = give_up(error, E_NO_MEMORY);
    palette_close(writer.palette);
    return is_whole;
}

typedef struct {
    const ExportPlan *plan;
    Video video;
    double seconds;
    int64_t written;
} VideoWriter;

static bool encode_video_frame(void *nothing, int thread, Pixels pixels, Bytes *out) {
    (void)nothing;
    (void)thread;
    return yuv_convert(pixels, out);
}

static bool emit_video_frame(void *context, const Frame *frame, const Bytes *encoded,
                             Error *error) {
    VideoWriter *writer = context;
    writer->seconds += frame->seconds;
    do {
        if (!video_add(&writer->video, encoded))
            return give_up(error, E_CANCELLED); /* or video_close has a better reason */
    } while (++writer->written < llround(writer->seconds * writer->plan->request.fps));
    return true;
}

bool write_video(const ExportPlan *plan, SafeFile *file, Progress *progress, Error *error) {
    const ExportRequest *request = &plan->request;
    const VideoFormat format = {request->width, request->height, request->fps,
                                look_background(&request->look)};
    VideoWriter writer = {.plan = plan};
    const FrameSink sink = {encode_video_frame, NULL, emit_video_frame, &writer};
    return video_open(&writer.video, file, format, error) &&
           video_close(&writer.video, run_frames(plan, sink, progress, error), error);
}
