/* A lesson, slide by slide. One that came from a file follows that file as it is edited. */
#pragma once

#include "app/viewer/model/desk.h"

/* Where a lesson came from. Both may be empty. */
typedef struct {
    char built_in[METHOD_NAME_CAPACITY];
    Path file;
} LessonOrigin;

/* Takes the lesson over, in place of any that is open. Slides count from 0. */
void open_lesson(Desk *desk, Lesson lesson, const LessonOrigin *origin, int slide);
bool open_built_in_lesson(Desk *desk, const char *name, int slide);
/* False if no lesson is open. */
bool lesson_on_show(const Desk *desk, const LessonOrigin **origin, int *slide);
