/* A lesson on its way to a file. */
#pragma once

#include "app/cli/options.h"
#include "render/lesson/lesson.h"

/* The first option given that says which steps to show, or NULL. */
const char *option_about_steps(const Options *options);

/* As lesson_read does, with the options' layout, and a source that is fit for a post. It refuses
 * the options that belong in a block, and an output that is a file which a block names. */
bool read_lesson_to_export(const Options *options, Lesson *out, Error *error);
