/* The words of a quarterturn block, to what they ask for. */
#pragma once

#include "render/lesson/lesson.h"
#include "solver/base/error.h"
#include "solver/base/list.h"

/* Files are found beside `lesson_path`, which may be NULL. `out` comes zeroed, and its slide frees
 * it even after an error. Its steps are checked only when its sequence is made. */
bool block_parse(const char *text, const char *lesson_path, Block *out, Error *error);

/* Text to words, with a shell's quotes, backslashes and comments. Nothing is ever expanded. */
typedef LIST(const char *) Words;

/* Works in place: the words that it adds point into `text`. A line's end is a space. */
bool split_shell_words(char *text, Words *words, Error *error);
