#include "app/desktop/desktop.h"

#include <pthread.h>
#include <string.h>

#include "app/cli/words.def"
#include "render/export/export.h"
#include "solver/run/run.h"

typedef struct {
    Task task;
    pthread_t thread;
    ExportOrder order;
    Path file; /* the solution to check; or "", and then its text follows */
    char text[];
} ThreadTask;

/* `path` is the order's, expanded, and outlives the plan. */
static bool plan_order(const ExportOrder *order, const Path *path, TracePair traces,
                       Progress *progress, ExportPlan *out, Error *error) {
    ExportRequest request = EXPORT_DEFAULTS;
    request.path = path->text;
    request.steps = order->is_range
                        ? (SelectionRequest){NULL, order->saved.run ? NULL : order->where,
                                             order->where, order->grain, .is_range = true}
                        : (SelectionRequest){.at = order->where};
    request.look = order->look;
    request.width = order->width;
    request.height = order->height;
    request.columns = order->columns;
    request.slip = &order->slip;
    request.must_be_new = !order->replaces;
    if (format_by_ending(path->text) == FORMAT_HTML)
        return refuse(error, E_PAGE_BY_COMMAND);
    if (!export_plan(&request, traces, &order->saved, progress, out, error))
        return false;
    out->segments->sequence.scene.by_hand = order->is_by_hand ? &order->by_hand : NULL;
    return true;
}

bool preview_export(Host *host, const ExportOrder *order, TracePair traces, Picture *picture,
                    int64_t *count, Error *error) {
    (void)host;
    const Path path = expand_home(order->path.text);
    ExportPlan plan;
    traces.rival = order->rival ? traces.rival : NULL;
    if (!plan_order(order, &path, traces, NULL, &plan, error))
        return false;
    *count = order->columns ? export_step_count(&plan) : plan.frame_count;
    const bool is_drawn = export_preview(&plan, picture);
    export_plan_free(&plan);
    return is_drawn || give_up(error, E_NO_MEMORY);
}

static void *run_export_task(void *shared) {
    Task *task = shared;
    const ExportOrder *order = &((ThreadTask *)shared)->order;
    const Path path = expand_home(order->path.text);
    TracePair traces = {0};
    ExportPlan plan;
    if (order->is_detour)
        traces.trace = trace_open_detour(order->method, &order->saved.puzzle, &order->detour);
    else
        traces_open(&traces, order->method, order->rival, &order->saved.puzzle);
    give_up(&task->message, E_NO_MEMORY);
    if (traces.trace && plan_order(order, &path, traces, &task->progress, &plan, &task->message)) {
        task->succeeded = export_run(&plan, &task->progress, &task->message);
        export_plan_free(&plan);
    }
    if (task->succeeded)
        task->written = announce_file(path.text);
    traces_close(traces);
    task->has_ended = true;
    return NULL;
}

/* Frees a task that cannot start. */
static Task *start_thread(ThreadTask *own, void *(*work)(void *), Error *error) {
    if (own && pthread_create(&own->thread, NULL, work, own) == 0)
        return &own->task;
    run_release(own ? own->order.saved.run : NULL);
    free(own);
    give_up(error, E_NO_MEMORY);
    return NULL;
}

Task *start_export(Host *host, const ExportOrder *order, Error *error) {
    (void)host;
    ThreadTask *own = calloc(1, sizeof *own);
    if (own) {
        own->order = *order;
        run_hold(order->saved.run);
    }
    return start_thread(own, run_export_task, error);
}

static void *run_check_task(void *shared) {
    ThreadTask *own = shared;
    Task *task = &own->task;
    const bool has_file = own->file.text[0];
    const CheckRequest request = {.path = has_file ? own->file.text : NULL,
                                  .text = has_file ? NULL : own->text,
                                  .plan.records_pass = true};
    task->succeeded = check_run(&request, &task->progress, &task->report, &task->message);
    task->has_ended = true;
    return NULL;
}

Task *start_check(Host *host, const char *bytes, size_t size, const char *path, Error *error) {
    (void)host;
    ThreadTask *own = calloc(1, sizeof *own + size + 1);
    if (own) {
        own->file = path_join("", path ? path : "");
        memcpy(own->text, bytes, size);
    }
    return start_thread(own, run_check_task, error);
}

void close_task(Host *host, Task *task) {
    (void)host;
    task->progress.cancelled = true;
    pthread_join(((ThreadTask *)task)->thread, NULL);
    run_release(((ThreadTask *)task)->order.saved.run);
    report_free(&task->report);
    free(task);
}
