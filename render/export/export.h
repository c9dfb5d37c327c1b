/* An export: a selection of steps, drawn by the same scenes as the window, into a file or folder.
 * The process must ignore SIGPIPE and SIGXFSZ, so that a failed write can be cleaned up. */
#pragma once

#include "render/export/request.h"
#include "render/scene/shot.h"

/* A request that has been checked, with every default filled in. */
typedef struct {
    ExportRequest request;
    Format format;
    Shot shot;
    int64_t frame_count;
} ExportPlan;

/* Makes no file, and waits for a search only if the selection does. After a success, the caller
 * calls export_plan_free. */
bool export_plan(const ExportRequest *request, Lineup lineup, const SavedPuzzle *saved,
                 Progress *progress, ExportPlan *out, Error *error);
void export_plan_free(ExportPlan *plan);

/* Whatever stops it, a cancel included, it leaves what was there before. */
bool export_run(const ExportPlan *plan, Progress *progress, Error *error);
/* The first page of a sheet, or else the last picture. False without memory. */
bool export_preview(const ExportPlan *plan, Picture *picture);
