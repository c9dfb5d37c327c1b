/* A method as code: METHOD.txt, .py, .java and .cpp in its puzzle's code/ folder. In those files,
 * $NAME stands for that wording, and a line may end with a comment that holds @names: the steps
 * that light it. Position 0 is the step "start". */
#pragma once

#include "render/scene/puzzle_view.h"

typedef struct {
    const char *name;
    Wording wording;
} NamedWording;

#define NAMED_WORDING(name, english, korean) {#name, {{english, korean}}},

enum { MAX_WATCH_ROWS = 3 };

struct Listing {
    const NamedWording *words; /* the last has no name */
    const char *(*name_step)(const View *view);
    const char *repeated; /* the @names of an attempt's steps, which scrolling keeps together */
    /* Adds the variables' values, as the step leaves them, to rows that come empty. */
    void (*watch)(const View *view, Phrase rows[]);
    int watch_rows;
};

/* Each adds "name = value" to a row. */
void watch_text(Phrase *row, const char *name, const char *value);
void watch_number(Phrase *row, const char *name, int64_t value);

enum { MAX_CODE_LINES = 128, CODE_LINE_CAPACITY = 128, INDENT = 4 };

typedef struct {
    int indent;                    /* in spaces */
    char text[CODE_LINE_CAPACITY]; /* what follows them */
    const char *tags;              /* from its first @, in the file; or NULL */
    bool repeats;                  /* it is lit in attempt after attempt */
} CodeLine;

typedef struct {
    int count;
    CodeLine lines[MAX_CODE_LINES];
} CodeText;

void listing_read(const Method *method, CodeLanguage code, Language language, CodeText *out);
/* The line that the view's step lights, or −1. */
int listing_lit_line(const CodeText *source, const View *view);

/* The whole text, with its comments in `language`. The caller frees it; NULL without memory. */
char *listing_text(const Method *method, CodeLanguage code, Language language);
