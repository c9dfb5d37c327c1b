/* A listing, set in rows of a fixed width and scrolled to a line. Widths are in the code font's
 * columns: a letter takes one, and Hangul two. */
#pragma once

#include "render/scene/code/listing.h"

/* A line, or a part of one that is too long. */
typedef struct {
    int line;
    int indent;
    const char *start, *end; /* in the line's text */
} CodeRow;

enum { MAX_CODE_ROWS = 4 * MAX_CODE_LINES };

typedef struct {
    int count;
    CodeRow at[MAX_CODE_ROWS];
} CodeRows;

int count_columns(const char *start, const char *end);
/* The end of as much of the text as fits. */
const char *end_within_columns(const char *text, int columns);
/* Where to break a line that may not fit: before a comment, or else at the space that lies inside
 * the fewest brackets, and the latest. */
const char *code_row_end(const char *text, int columns);
/* The fewest columns in which no line is broken. */
int source_columns(const CodeText *source);

void set_rows(const CodeText *source, int columns, CodeRows *out);
/* The first of `shown` rows, which hold the line `lit` unless that is −1. */
int scroll_rows(const CodeText *source, const CodeRows *rows, int shown, int lit);
