/* A writer for each kind of export. Each is handed a plan whose searches are complete. */
#pragma once

#include "render/export/export.h"
#include "render/output/safe_file.h"

bool write_still(const ExportPlan *plan, SafeFile *file, Progress *progress, Error *error);
bool write_gif(const ExportPlan *plan, SafeFile *file, Progress *progress, Error *error);
bool write_video(const ExportPlan *plan, SafeFile *file, Progress *progress, Error *error);
/* Whichever of those three suits the plan. */
bool write_contents(const ExportPlan *plan, SafeFile *file, Progress *progress, Error *error);
bool write_folder(const ExportPlan *plan, Progress *progress, Error *error);

enum { NO_TAKE = -1 };
/* The first of a lesson's takes that loses some of its text, alone or on its sheet; or NO_TAKE. */
int find_cut_take(const ExportPlan *plan, Picture *picture);
