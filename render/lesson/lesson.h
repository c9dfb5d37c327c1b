/* A Lesson is a Markdown file that has been parsed and checked: a plain value, which the window,
 * the exports and the page all read. */
#pragma once

#include <string.h>

#include "render/scene/quiz/question.h"
#include "render/scene/sequence.h"

enum { MAX_SLIDES = 200, MAX_LESSON_BYTES = 1024 * 1024, MAX_SLIDE_STEPS = 5000 };
enum { MAX_PICTURES = 50 };

/* What a slide's block asks for. */
typedef struct {
    SavedPuzzle saved;      /* the block holds its run, if it has one */
    const Example *example; /* that the puzzle is, or NULL */
    char *file;             /* that it was read from, or NULL */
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
    char *heading; /* styled */
    Body body;
    Block *block;                          /* or NULL */
    int line;                              /* of its heading */
    int first_block_line, last_block_line; /* its fences; lines count from 1 */
    int number;
    const char *lesson_title; /* the lesson's own text */
} Slide;

/* Something that cannot be shown as it was meant. */
typedef struct {
    int line;
    Error what;
} Warning;

enum { MAX_WARNINGS = 100 }; /* one more is kept, to tell that some are left out */

typedef struct {
    char *title;          /* styled */
    Slide title_slide;    /* number 0; there is none if it has no heading */
    LIST(Slide) slides;   /* from number 1 */
    LIST(Image *) images; /* that their bodies show */
    Language language;    /* that it says, or is written in */
    bool has_language;

    /* The page has none of these. */
    char *source; /* the Markdown without its comments, as UTF-8 with plain line ends */
    LIST(char *) picture_files; /* that it names, whether or not they can be shown */
    LIST(Warning) warnings;
} Lesson;

static inline const char *line_after(const char *line) {
    const size_t length = strcspn(line, "\n");
    return line + length + (line[length] == '\n');
}

/* Where slides are counted from 0, the title slide comes before them. */
enum { TITLE_SLIDE = -1 };

static inline int first_slide(const Lesson *lesson) {
    return lesson->title_slide.heading ? TITLE_SLIDE : 0;
}

static inline const Slide *lesson_slide(const Lesson *lesson, int index) {
    return index == TITLE_SLIDE ? &lesson->title_slide : &lesson->slides.items[index];
}

/* Tells each slide its number and the lesson's title. */
void lesson_number_slides(Lesson *lesson);
/* Takes it over, and gives it its number. False without memory. */
bool lesson_keep_image(Lesson *lesson, Image *image);
/* The image that was read from that file, or NULL. */
const Image *lesson_image_at(const Lesson *lesson, const char *path);
void image_free(Image *image);
void lesson_free(Lesson *lesson);
/* For a --layout that the user gives the whole lesson. A block that names its own keeps it. */
void lesson_set_layout(Lesson *lesson, Layout layout);
/* Frees what the slide owns. */
void slide_free(Slide *slide);

/* A slide with its traces open. It is not to be moved, as its scene points into it. */
typedef struct {
    TracePair traces;
    Sequence sequence;
    Quiz quiz;     /* its type is NULL unless the block asks */
    Quiz answered; /* the same, with its step shown */
} OpenSlide;

/* Opens the traces, which is quick. Either way, the caller calls slide_close. */
bool slide_open(const Slide *slide, OpenSlide *out, Error *error);
/* Makes the Surveys unless they are made, and then the sequence. `look` is the lesson's own, but
 * its layout is not read. The sequence has at least one step, even with no trace; a quiz starts as
 * asking.
 */
bool slide_make_sequence(const Slide *slide, const Look *look, Progress *progress, OpenSlide *open,
                         Error *error);
void slide_close(OpenSlide *open);

/* What is on show, as a lesson's Markdown for a teacher to rewrite. The caller frees each text;
 * NULL on an error.
 * One slide: the narration, and a block that shows the same again. */
char *draft_slide(const Scene *scene, Error *error);
/* How a marked step is looked at. */
typedef struct {
    Grain grain;
    bool swaps_map;
} MarkView;

/* A title, and a slide for each mark. Of `scene` it takes the look, any slip, and any rival of the
 * marks' method. It makes the Surveys anew, which takes seconds for the largest boards. `views` has
 * one for each mark, or is NULL. */
char *draft_lesson(const SavedPuzzle *saved, const MarkView *views, const Scene *scene,
                   Error *error);

/* A parsed lesson as one line of text, so that the page needs neither cmark nor the lesson's files.
 * It is UTF-8 with no control character and none of < > & " ' \ so it can stand as it is in HTML or
 * in a JavaScript string.
 * The caller frees it; NULL without memory. The source and its line numbers are left out. */
char *lesson_pack(const Lesson *lesson);
/* Takes any text. After a success, the caller calls lesson_free. A block's steps are checked when
 * its sequence is made. */
bool lesson_unpack(const char *text, Lesson *out, Error *error);
