/* An export: selections of steps, drawn by the same scenes as the window, into a file or folder.
 * The process must ignore SIGPIPE and SIGXFSZ, so that a failed write can be cleaned up. */
#pragma once

#include "render/export/request.h"
#include "render/lesson/lesson.h"
#include "render/output/safe_file.h"

/* A sequence, and how it is played. */
typedef struct {
    Sequence sequence;
    int tween;          /* frames of motion before each of its steps */
    double hold;        /* seconds at rest on each, or HOLD_AUTO */
    const Slide *slide; /* of a lesson; otherwise NULL */
} Segment;

typedef struct LessonPlan LessonPlan;

/* A request that has been checked, with every default filled in. */
typedef struct {
    ExportRequest request;
    Format format;
    /* An ordinary export has one. A lesson has one for each slide, and two for a question. */
    Segment *segments;
    int segment_count;
    int64_t frame_count;
    LessonPlan *lesson; /* or NULL */
} ExportPlan;

/* Makes no file, and waits for a search only if the selection does. After a success, the caller
 * calls export_plan_free. */
bool export_plan(const ExportRequest *request, TracePair traces, const SavedPuzzle *saved,
                 Progress *progress, ExportPlan *out, Error *error);
void export_plan_free(ExportPlan *plan);
/* The steps that it rests on. */
int64_t export_step_count(const ExportPlan *plan);

/* Refuses if an export to `path` could replace or remove the file `input`, by any of its names. */
bool export_spares(const char *path, const char *input, Error *error);
/* Whatever stops it, a cancel included, it leaves what was there before. */
bool export_run(const ExportPlan *plan, Progress *progress, Error *error);
typedef bool WriteFile(const void *what, SafeFile *file, Progress *progress, Error *error);
/* Makes the request's one file as safely, for what has no plan. */
bool export_file(const ExportRequest *request, WriteFile *write, const void *what,
                 Progress *progress, Error *error);
/* The first page of a sheet, or else the last picture. False without memory. */
bool export_preview(const ExportPlan *plan, Picture *picture);
