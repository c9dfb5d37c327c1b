/* An export that runs beside the window. It has its own traces, so the window is free to change. */
#pragma once

#include "app/cli/options.h"
#include "app/window/export_form.h"
#include "render/export/export.h"

typedef struct {
    CommandLine line;
    Options options;
    pthread_t thread;
    Progress progress;
    atomic_bool has_ended;
    bool is_written; /* these two are set once it has ended */
    Error error;
} ExportTask;

/* Takes the line over. NULL on an error. */
ExportTask *export_task_start(CommandLine line, Error *error);
/* Cancels it, unless it has ended, and waits for it to tidy up. */
void export_task_close(ExportTask *task);
