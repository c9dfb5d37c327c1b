/* What the plans of puzzles and of lessons share, and what the writers ask of either. */
#pragma once

#include "render/export/export.h"
#include "render/lesson/lesson.h"

/* Checks the request as far as it can without a sequence, and makes room for that many segments.
 * After a success, the caller calls export_plan_free. */
bool plan_begin(const ExportRequest *request, int most_segments, ExportPlan *out, Error *error);
/* Fills in the segment's timing where it is BY_DEFAULT. */
void plan_add(ExportPlan *plan, Segment segment);
bool plan_check_count(const ExportPlan *plan, Error *error);

bool format_has_frames(Format format);
bool plan_holds_one_picture(const ExportPlan *plan);
/* One segment as an export of its own. It owns nothing. */
ExportPlan plan_of_segment(const ExportPlan *plan, int index);
/* In plain words. */
Phrase plan_title(const ExportPlan *plan);

/* What the segments of a lesson point into. */
struct LessonPlan {
    const Lesson *lesson;
    OpenSlide slides[]; /* by their numbers, from 0 */
};

/* As export_plan does; the lesson must outlive the plan. It refuses a slide that does not fit. */
bool export_plan_lesson(const ExportRequest *request, const Lesson *lesson, Progress *progress,
                        ExportPlan *out, Error *error);
/* What a sheet has under its title, in place of a title slide of one paragraph; or NULL. */
static inline const char *lesson_subtitle(const Lesson *lesson) {
    const Body body = lesson->title_slide.body;
    return body.count == 1 && body.items->kind == PART_TEXT ? body.items->text : NULL;
}
