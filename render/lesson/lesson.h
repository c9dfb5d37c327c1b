/* A Lesson is a Markdown file that has been parsed and checked: a plain value, which the window,
 * the exports and the page all read. */
#pragma once

#include "render/scene/quiz/question.h"
#include "render/scene/shot.h"

enum { MAX_SLIDES = 200, MAX_LESSON_BYTES = 1024 * 1024, MAX_SLIDE_STEPS = 5000 };

/* What a slide's block asks for. */
typedef struct {
    SavedPuzzle saved;
    const Example *example; /* that the puzzle is, or NULL */
    const Method *method;
    const Method *rival;            /* or NULL */
    const Diagram *diagram;         /* or NULL */
    SelectionRequest steps;         /* the block owns its texts */
    Look look;                      /* and its title */
    bool sets_theme, sets_language; /* otherwise the lesson's own look decides */
    bool sets_layout;               /* otherwise lesson_set_layout may */
    bool asks;
    double hold; /* in seconds; below 0, as long as its words take to read */
} Block;

typedef struct {
    char *heading, *text;                  /* styled; `text` is NULL if there is none */
    Block *block;                          /* or NULL */
    int line;                              /* of its heading */
    int first_block_line, last_block_line; /* its fences; lines count from 1 */
} Slide;

typedef struct {
    char *title;  /* styled */
    char *source; /* the Markdown, as UTF-8 with plain line ends; NULL in the page */
    LIST(Slide) slides;
} Lesson;

void lesson_free(Lesson *lesson);
/* For a --layout that the user gives the whole lesson. A block that names its own keeps it. */
void lesson_set_layout(Lesson *lesson, Layout layout);
/* Frees what the slide owns. */
void slide_free(Slide *slide);

/* A slide with its traces open. It is not to be moved, as its scene points into it. */
typedef struct {
    Lineup lineup;
    Shot shot;
    Quiz quiz; /* its type is NULL unless the slide asks */
} OpenSlide;

/* Opens the traces, which is quick. Either way, the caller calls slide_close. */
bool slide_open(const Slide *slide, OpenSlide *out, Error *error);
/* Makes the Surveys unless they are made, and then the shot. `look` is the lesson's own, but its
 * layout is not read. The shot has at least one step, even with no trace; a quiz starts as asking.
 */
bool slide_make_shot(const Slide *slide, const Look *look, Progress *progress, OpenSlide *open,
                     Error *error);
void slide_close(OpenSlide *open);
