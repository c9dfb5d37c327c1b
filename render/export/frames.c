#include "render/export/frames.h"

#include "render/export/walk.h"
#include "render/output/png.h"

typedef struct {
    const ExportPlan *plan;
    FrameSink sink;
    Progress *progress;

    pthread_mutex_t lock;
    pthread_cond_t turn_passed;
    int64_t taken, emitted;
    atomic_int threads_begun;
    Walk walk;
    int frames_to_go; /* until the walk's step is at rest */
    bool failed;
    Error *error;
} Studio;

static atomic_int chosen_threads;

void set_frame_threads(int count) {
    chosen_threads = min_int(count, MAX_THREADS);
}

static Frame next_frame(Studio *studio) {
    Walk *walk = &studio->walk;
    if (studio->frames_to_go == 0 && walk_on(walk))
        studio->frames_to_go = walk->take->tween + 1;
    const int per_step = walk->take->tween + 1;
    Frame frame = {studio->taken++, walk->scene, .seconds = 1.0 / studio->plan->request.fps};
    frame.scene.phase = (double)(per_step - --studio->frames_to_go) / per_step;
    if (studio->frames_to_go == 0)
        frame.seconds = fmax(frame.seconds, walk_rest(walk));
    return frame;
}

static bool take_frame(Studio *studio, Frame *frame) {
    pthread_mutex_lock(&studio->lock);
    const bool has_more = !studio->failed && studio->taken < studio->plan->frame_count;
    if (has_more)
        *frame = next_frame(studio);
    pthread_mutex_unlock(&studio->lock);
    return has_more;
}

static bool encode_frame(const Studio *studio, int thread, Canvas *canvas, const Frame *frame,
                         Bytes *out) {
    if (!canvas)
        return false;
    const ExportRequest *request = &studio->plan->request;
    scene_compose(canvas_picture(canvas), &frame->scene, request->width, request->height);
    const Pixels pixels = canvas_paint(canvas);
    return pixels.at && studio->sink.encode(studio->sink.encoding, thread, pixels, out);
}

/* `encoded` is NULL if memory ran out. */
static void emit_in_turn(Studio *studio, const Frame *frame, const Bytes *encoded) {
    pthread_mutex_lock(&studio->lock);
    while (studio->emitted != frame->index)
        pthread_cond_wait(&studio->turn_passed, &studio->lock);
    bool is_well = !studio->failed;
    pthread_mutex_unlock(&studio->lock);

    if (is_well && (!encoded || progress_cancelled(studio->progress)))
        is_well = give_up(studio->error, encoded ? E_CANCELLED : E_NO_MEMORY);
    is_well = is_well && studio->sink.emit(studio->sink.context, frame, encoded, studio->error);
    progress_advance(studio->progress);

    pthread_mutex_lock(&studio->lock);
    studio->failed = !is_well;
    studio->emitted++;
    pthread_cond_broadcast(&studio->turn_passed);
    pthread_mutex_unlock(&studio->lock);
}

static void *work(void *studio) {
    const int thread = ((Studio *)studio)->threads_begun++;
    Canvas *canvas = canvas_open();
    Bytes encoded = {0};
    for (Frame frame; take_frame(studio, &frame);)
        emit_in_turn(studio, &frame,
                     encode_frame(studio, thread, canvas, &frame, &encoded) ? &encoded : NULL);
    free(encoded.at);
    canvas_close(canvas);
    return NULL;
}

/* A thread holds about three copies of a frame, which at 8K is 400 MB. */
static int count_threads(const ExportPlan *plan) {
    const int64_t most_pixels = 80000000;
    const int64_t affordable = most_pixels / ((int64_t)plan->request.width * plan->request.height);
    return (int)clamp_int64(min_int64(affordable, plan->frame_count), 1,
                            chosen_threads ? chosen_threads : count_cores());
}

bool run_frames(const ExportPlan *plan, FrameSink sink, Progress *progress, Error *error) {
    Studio studio = {plan,
                     sink,
                     progress,
                     .lock = PTHREAD_MUTEX_INITIALIZER,
                     .turn_passed = PTHREAD_COND_INITIALIZER,
                     .walk = {.plan = plan},
                     .error = error};
    progress_begin(progress, plan->frame_count);
    run_on_threads(count_threads(plan), work, &studio);
    return !studio.failed;
}

static bool encode_png(void *encoders, int thread, Pixels pixels, Bytes *out) {
    return png_encode_next((PngEncoder *)encoders + thread, pixels, out);
}

bool run_png_frames(const ExportPlan *plan, EmitFrame *emit, void *context, Progress *progress,
                    Error *error) {
    PngEncoder encoders[MAX_THREADS] = {0};
    const bool is_whole =
        run_frames(plan, (FrameSink){encode_png, encoders, emit, context}, progress, error);
    for (int i = 0; i < MAX_THREADS; i++)
        png_encoder_free(&encoders[i]);
    return is_whole;
}
