/* The exports that only a command makes: a lesson, its post, and worksheets. */
#pragma once

#include "app/cli/options.h"
#include "app/input.h"
#include "render/lesson/lesson.h"
#include "solver/base/progress.h"

/* A lesson on its way to a file.
 * The first option given that says which steps to show, or NULL. */
const char *option_about_steps(const Options *options);

/* As lesson_read does, with the options' layout, and a source that is fit for a post. It refuses
 * the options that belong in a block, and an output that is a file which the lesson names. The
 * options take what the lesson has a say in. */
bool read_lesson_to_export(Options *options, Lesson *out, Error *error);

/* --worksheet: one PDF, with a worksheet or its key for each puzzle of the input. */
enum { MAX_WORKSHEETS = 100 };

typedef struct {
    const Options *options;
    Input input;
    size_t first, count; /* of the input's puzzles */
} Worksheets;

/* Checks the options and the input. After a success, the caller closes the input. */
bool worksheets_open(const Options *options, Worksheets *out, Error *error);
bool worksheets_export(const Worksheets *sheets, Progress *progress, Error *error);

/* Rewrites the source of the lesson at `path`, and moves its blocks' lines to match. HTML becomes
 * text, pictures get the names of their copies, and the answers to its questions are folded away.
 */
bool make_post_of_source(Lesson *lesson, const char *path, Language language, Error *error);
