/* The words of a quarterturn block, to what they ask for. */
#pragma once

#include "render/lesson/lesson.h"

/* Files are found beside `lesson_path`, which may be NULL. `out` comes zeroed, and its slide frees
 * it even after an error. Its steps are checked only when its shot is made. */
bool block_parse(const char *text, const char *lesson_path, Block *out, Error *error);
