/* A Picture in words, for one who cannot see it: the page makes real elements of these notes.
 * draw_text and draw_paragraph note their own words, so a scene adds only its code and its tables.
 * While a picture has no `notes`, every function here does nothing. Any text may be styled. */
#pragma once

#include "render/picture/picture.h"
#include "solver/base/buffer.h"

typedef enum {
    NOTE_TEXT,
    NOTE_TITLE, /* of the whole screen */
    NOTE_HEADING,
    NOTE_LINK,
    NOTE_PICTURE, /* its text stands for it */
    NOTE_CODE,
    NOTE_TABLE, /* its first row heads its columns, and may be left empty */
    NOTE_GRID   /* a table of square cells, whose rows and columns are numbered */
} NoteKind;

typedef struct {
    NoteKind kind;
    Section section;
    Rect rect;      /* in pixels, whatever lens it was drawn through */
    Buffer text;    /* with no style; a table's title */
    Buffer address; /* of a link */
    int lit_line;   /* of code, from 0; or −1 */
    int rows, cols;
    Buffer *cells; /* row by row */
} Note;

/* Starts as all zeroes. */
struct Notes {
    LIST(Note) all;
    Section section;
};

void notes_free(Notes *notes);
/* For a dialog, which puts all that was drawn before it out of reach. */
void forget_notes(Picture *picture);

/* For what is drawn a second time. Returns the notes, to be put back in the picture afterwards. */
Notes *pause_notes(Picture *picture);

/* Puts what follows in that section. Returns the one that was in force, to be set again. */
Section note_section(Picture *picture, Section section);
void note_text(Picture *picture, NoteKind kind, Rect rect, const char *text);
void note_link(Picture *picture, Rect rect, const char *text, const char *address);

/* Each of these three stands for any text that is drawn in its rect. */
void note_code(Picture *picture, Rect rect, const char *code, int lit_line);
void note_table(Picture *picture, Rect rect, const char *title, int rows, int cols);
void note_grid(Picture *picture, Lattice lattice, const char *title, int rows, int cols);

/* Adds to a cell of the latest table or grid. */
void note_cell(Picture *picture, int row, int col, const char *text);
/* Adds a word, such as "marked", to every cell of any grid that has its middle in the rect. */
void note_mark(Picture *picture, Rect rect, const char *text);
