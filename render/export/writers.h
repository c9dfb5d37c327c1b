/* A writer for each kind of export. Each is handed a plan whose searches are complete. */
#pragma once

#include <stdio.h>

#include "render/export/export.h"
#include "render/output/safe_file.h"

bool write_still(const ExportPlan *plan, SafeFile *file, Progress *progress, Error *error);
bool write_gif(const ExportPlan *plan, SafeFile *file, Progress *progress, Error *error);
bool write_video(const ExportPlan *plan, SafeFile *file, Progress *progress, Error *error);

/* Whichever of those three suits the plan. */
static inline bool write_contents(const ExportPlan *plan, SafeFile *file, Progress *progress,
                                  Error *error) {
    if (plan->format == FORMAT_GIF)
        return write_gif(plan, file, progress, error);
    return (plan->format == FORMAT_MP4 ? write_video : write_still)(plan, file, progress, error);
}

bool write_folder(const ExportPlan *plan, Progress *progress, Error *error);

enum { NO_SEGMENT = -1 };
/* The first of a lesson's segments that loses some of its text, alone or on its sheet; or
 * NO_SEGMENT. */
int find_cut_segment(const ExportPlan *plan, Picture *picture);

/* captions.md: each picture of a folder beside its narration, ready for a blog post. */
void captions_begin(FILE *out, const Scene *scene);
void captions_add(FILE *out, const Scene *scene, const char *file_name);
/* A lesson's own Markdown, with each block replaced by its segments' pictures. */
void captions_write_post(FILE *out, const ExportPlan *plan);
