/* Draws and encodes a plan's frames on every core, and hands them over in order. Each thread holds
 * one frame, so memory does not grow with their number, and makes the next by changing it. */
#pragma once

#include "render/export/export.h"
#include "render/output/bytes.h"
#include "render/output/canvas.h"

typedef struct {
    int64_t index;  /* from 0 */
    Scene scene;    /* its phase is 1 on a kept step, and less on the way there */
    double seconds; /* on the screen */
} Frame;

/* Called by one thread at a time, in the frames' order. */
typedef bool EmitFrame(void *context, const Frame *frame, const Bytes *encoded, Error *error);

typedef struct {
    /* Called by many threads at once, each with its own number, under MAX_THREADS. `out` holds
     * that thread's last frame, from which the pixels' changes count. False without memory. */
    bool (*encode)(void *encoding, int thread, Pixels pixels, Bytes *out);
    void *encoding;
    EmitFrame *emit;
    void *context;
} FrameSink;

/* For later runs, in place of one for each core, which 0 brings back. The files are the same. */
void set_frame_threads(int count);

bool run_frames(const ExportPlan *plan, FrameSink sink, Progress *progress, Error *error);
/* Each frame comes as a PNG file. */
bool run_png_frames(const ExportPlan *plan, EmitFrame *emit, void *context, Progress *progress,
                    Error *error);
