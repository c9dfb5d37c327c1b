/* What is on show, as a lesson's Markdown for a teacher to rewrite. The caller frees each text;
 * NULL on an error. */
#pragma once

#include "render/lesson/lesson.h"

/* One slide: the narration, and a block that shows the same again. */
char *draft_slide(const Scene *scene, Error *error);
/* A title, and a slide for each mark. Of `scene` it takes the look, any slip, and any rival of the
 * marks' method. It makes the Surveys anew, which takes seconds for the largest boards. */
char *draft_lesson(const SavedPuzzle *saved, const Scene *scene, Error *error);
