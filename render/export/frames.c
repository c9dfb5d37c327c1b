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
} FrameQueue;

static atomic_int chosen_threads;

void set_frame_threads(int count) {
    chosen_threads = min_int(count, MAX_THREADS);
}

static Frame next_frame(FrameQueue *queue) {
    Walk *walk = &queue->walk;
    if (queue->frames_to_go == 0 && walk_on(walk))
        queue->frames_to_go = walk->segment->tween + 1;
    const int per_step = walk->segment->tween + 1;
    Frame frame = {queue->taken++, walk->scene, .seconds = 1.0 / queue->plan->request.fps};
    frame.scene.phase = (double)(per_step - --queue->frames_to_go) / per_step;
    if (queue->frames_to_go == 0)
        frame.seconds = fmax(frame.seconds, walk_rest(walk));
    return frame;
}

static bool take_frame(FrameQueue *queue, Frame *frame) {
    pthread_mutex_lock(&queue->lock);
    const bool has_more = !queue->failed && queue->taken < queue->plan->frame_count;
    if (has_more)
        *frame = next_frame(queue);
    pthread_mutex_unlock(&queue->lock);
    return has_more;
}

static bool encode_frame(const FrameQueue *queue, int thread, Canvas *canvas, const Frame *frame,
                         Bytes *out) {
    if (!canvas)
        return false;
    const ExportRequest *request = &queue->plan->request;
    scene_compose(canvas_picture(canvas), &frame->scene, request->width, request->height);
    const Pixels pixels = canvas_paint(canvas);
    return pixels.at && queue->sink.encode(queue->sink.encoding, thread, pixels, out);
}

/* `encoded` is NULL if memory ran out. */
static void emit_in_turn(FrameQueue *queue, const Frame *frame, const Bytes *encoded) {
    pthread_mutex_lock(&queue->lock);
    while (queue->emitted != frame->index)
        pthread_cond_wait(&queue->turn_passed, &queue->lock);
    bool is_well = !queue->failed;
    pthread_mutex_unlock(&queue->lock);

    if (is_well && (!encoded || progress_cancelled(queue->progress)))
        is_well = give_up(queue->error, encoded ? E_CANCELLED : E_NO_MEMORY);
    is_well = is_well && queue->sink.emit(queue->sink.context, frame, encoded, queue->error);
    progress_advance(queue->progress);

    pthread_mutex_lock(&queue->lock);
    queue->failed = !is_well;
    queue->emitted++;
    pthread_cond_broadcast(&queue->turn_passed);
    pthread_mutex_unlock(&queue->lock);
}

static void *work(void *queue) {
    const int thread = ((FrameQueue *)queue)->threads_begun++;
    Canvas *canvas = canvas_open();
    Bytes encoded = {0};
    for (Frame frame; take_frame(queue, &frame);)
        emit_in_turn(queue, &frame,
                     encode_frame(queue, thread, canvas, &frame, &encoded) ? &encoded : NULL);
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
    FrameQueue queue = {plan,
                        sink,
                        progress,
                        .lock = PTHREAD_MUTEX_INITIALIZER,
                        .turn_passed = PTHREAD_COND_INITIALIZER,
                        .walk = {.plan = plan},
                        .error = error};
    progress_begin(progress, plan->frame_count);
    run_on_threads(count_threads(plan), work, &queue);
    return !queue.failed;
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
