/* A slide's body is a teacher's Markdown as a row of parts: paragraphs, code, tables, pictures and
 * the options of questions. */
#pragma once

#include "render/picture/look.h"

typedef enum {
    PART_TEXT,    /* a paragraph, which may begin an item of a list */
    PART_CODE,    /* its plain text is its comments */
    PART_TABLE,   /* a tab ends each cell, and the first row is the heading */
    PART_PICTURE, /* its text stands for it where it cannot be seen */
    PART_OPTION,
    PART_KIND_COUNT
} PartKind;

enum { DEEPEST_LIST = 4 };

typedef struct {
    PartKind kind;
    char *text;       /* styled */
    char *alignments; /* of a table: l, c or r for each column */
    const Image *image;
    int depth; /* how many lists hold it */
    int stage; /* from which it is shown: see Script */
    int line;
    bool is_quoted;
    bool is_right; /* of an option */
} Part;

typedef LIST(Part) Body;

/* A teacher's words. Without a heading or a body, the step's own stand in. */
typedef struct {
    const char *heading; /* styled, or NULL */
    Body body;
    const char *lesson_title; /* or NULL, outside a lesson */
    int number;               /* of its slide; 0 for the title slide */

    /* Each question of the body has two stages: an even one that asks, and an odd one that shows
     * the answer and what follows it. */
    int stage;
    int reply;          /* to the latest question, from 1; 0 for none */
    bool hides_answers; /* every question is asked and none is answered, as on a student's paper */
} Script;

void body_free(Body body);
/* 0 for a body with no question. */
int last_stage(Body body);
/* The question that a stage asks or answers. */
typedef struct {
    const Part *options;
    int count; /* 0 if there is no such question */
    int right; /* from 0 */
} Choices;

Choices choices_at(Body body, int stage);
/* As plain text, the words that the script's stage brings. */
void script_add_speech(const Script *script, Language language, Buffer *out);

typedef enum { SHOW_ALL, SHOW_WORDS, SHOW_PICTURES } BodyFilter;

typedef struct {
    const Theme *theme;
    double size;
    double least;          /* the size that wide code and tables may shrink to before they wrap */
    double picture_height; /* the most for a row of pictures */
    double air;            /* added to every gap, in sizes of the text */
    BodyFilter filter;
} BodyStyle;

#define PICTURE_HEIGHT 7 /* that pictures ask for among words, in sizes of the text */

/* What the least size of text is multiplied by, rather than lose the body's end. Code, tables and
 * the like take more room than their words alone would. */
double leeway_of(Body body);
bool body_has(Body body, PartKind kind);
/* It leaves room for the parts of later stages, so that nothing moves when they are shown. */
double body_height(Picture *picture, const Script *script, BodyStyle style, double width);
/* From the top of the area. What has no room there is counted in the picture's `cut_texts`. */
void draw_body(Picture *picture, const Script *script, BodyStyle style, Rect area);
