/* A lesson's slides, as the takes of an export. */
#pragma once

#include "render/export/export.h"
#include "render/lesson/lesson.h"

typedef struct {
    OpenSlide open; /* its quiz is the one that asks */
    Quiz shown;
} PlannedSlide;

/* What the takes of a lesson point into. */
struct LessonPlan {
    const Lesson *lesson;
    PlannedSlide slides[]; /* one for each of the lesson's */
};

/* As export_plan does; the lesson must outlive the plan. It refuses a slide that does not fit. */
bool export_plan_lesson(const ExportRequest *request, const Lesson *lesson, Progress *progress,
                        ExportPlan *out, Error *error);
void lesson_plan_free(LessonPlan *plan);
/* The slide that a take shows. */
const Slide *slide_of_take(const ExportPlan *plan, int index);
