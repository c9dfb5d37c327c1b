/* A parsed lesson as one line of text, so that the page needs neither cmark nor the lesson's files.
 * It is UTF-8 with no control character and none of < > & " ' \ so it can stand as it is in HTML or
 * in a JavaScript string. */
#pragma once

#include "render/lesson/lesson.h"

/* The caller frees it; NULL without memory. The source and its line numbers are left out. */
char *lesson_pack(const Lesson *lesson);
/* Takes any text. After a success, the caller calls lesson_free. A block's steps are checked when
 * its shot is made. */
bool lesson_unpack(const char *text, Lesson *out, Error *error);
