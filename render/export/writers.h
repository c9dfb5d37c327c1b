/* A writer for each kind of export. Each is handed a plan whose searches are complete. */
#pragma once

#include "render/export/export.h"
#include "render/output/safe_file.h"

bool write_still(const ExportPlan *plan, SafeFile *file, Progress *progress, Error *error);
bool write_gif(const ExportPlan *plan, SafeFile *file, Progress *progress, Error *error);
bool write_video(const ExportPlan *plan, SafeFile *file, Progress *progress, Error *error);
bool write_folder(const ExportPlan *plan, Progress *progress, Error *error);
