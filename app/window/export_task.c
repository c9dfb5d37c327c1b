#include "app/window/export_task.h"

#include "app/cli/job.h"

static void *run_task(void *shared) {
    ExportTask *task = shared;
    Job job;
    if (job_open(&task->options, task->options.input, &job, &task->error)) {
        ExportPlan plan;
        if (job_plan_export(&job, &task->options, &task->progress, &plan, &task->error)) {
            task->is_written = export_run(&plan, &task->progress, &task->error);
            export_plan_free(&plan);
        }
        job_close(&job);
    }
    task->has_ended = true;
    return NULL;
}

ExportTask *export_task_start(CommandLine line, Error *error) {
    ExportTask *task = calloc(1, sizeof *task);
    give_up(error, E_NO_MEMORY);
    if (task) {
        task->line = line;
        if (options_parse(line.count, (const char *const *)line.words, &task->options, error) &&
            pthread_create(&task->thread, NULL, run_task, task) == 0)
            return task;
    }
    command_line_free(&line);
    free(task);
    return NULL;
}

void export_task_close(ExportTask *task) {
    if (!task)
        return;
    task->progress.cancelled = true;
    pthread_join(task->thread, NULL);
    command_line_free(&task->line);
    free(task);
}
