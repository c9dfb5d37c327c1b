/* What the plans of puzzles and of lessons share, and what the writers ask of either. */
#pragma once

#include "render/export/export.h"

/* Checks the request as far as it can without a shot, and makes room for that many takes. After a
 * success, the caller calls export_plan_free. */
bool plan_begin(const ExportRequest *request, int most_takes, ExportPlan *out, Error *error);
/* Fills in the take's timing where it is BY_DEFAULT. */
void plan_add(ExportPlan *plan, Take take);
bool plan_check_count(const ExportPlan *plan, Error *error);

bool format_has_frames(Format format);
bool plan_holds_one_picture(const ExportPlan *plan);
/* One take as an export of its own. It owns nothing. */
ExportPlan plan_of_take(const ExportPlan *plan, int index);
/* In plain words. */
Phrase plan_title(const ExportPlan *plan);
