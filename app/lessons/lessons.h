/* Where lessons come from: a file, a text, or the program itself. Each is checked whole, so that
 * every slide of it can be shown. After a success, the caller calls lesson_free. */
#pragma once

#include "app/lessons/markdown.h" /* for text_is_lesson */
#include "render/lesson/lesson.h"

/* lesson:NAME, a regular file that holds a quarterturn block, or a draft: a Markdown file with
 * headings and no puzzle. It reads no pipe. */
bool names_lesson(const char *argument);
/* The argument is one that names_lesson accepts. `language` chooses a built-in one's text. */
bool lesson_read(const char *argument, Language language, Lesson *out, Error *error);
/* Files are found beside `path`, and with NULL none is. */
bool lesson_parse(const char *bytes, size_t size, const char *path, Language language, Lesson *out,
                  Error *error);

/* From 0, and NULL past the last. Each puzzle's first lesson has the puzzle's own name, and these
 * come first; a lesson on a faster way is PUZZLE-METHOD. */
const char *built_in_lesson_name(int index);
/* Its Markdown. NULL if there is none, with an error that offers the nearest name. */
const char *built_in_lesson_text(const char *name, Language language, Error *error);
bool built_in_lesson_read(const char *name, Language language, Lesson *out, Error *error);
