/* Everything in a text that looks like a grid, before it is decided what each one is. */
#pragma once

#include "solver/base/error.h"
#include "solver/base/list.h"
#include "solver/input/context.h"

enum { MAX_GRIDS = 400000, MAX_ROWS = 1000000, MAX_NESTING = 10000 };

typedef enum {
    ROLE_UNNAMED,
    ROLE_NAMED,     /* as one of a puzzle's grids */
    ROLE_MENTIONED, /* the same, but only by a sentence before it */
    ROLE_ARGUMENT,  /* handed to solution(…) */
    ROLE_VARIABLE,  /* named, but not as part of a puzzle */
    ROLE_TABLE,     /* the program only looks things up in it */
    ROLE_ASIDE      /* named as something else: directions, an expected answer */
} Role;

typedef enum {
    FLAW_NONE,
    FLAW_RAGGED,
    FLAW_NOT_SQUARE,
    FLAW_CUT_OFF,
    FLAW_NOT_A_NUMBER,
    FLAW_WRONG_SIZE, /* a size line that the rows below it do not match */
    FLAW_AMBIGUOUS
} Flaw;

/* Places are offsets into the text. */
enum { NOWHERE = -1, NO_GRID = -1 };

/* How cells keep the values that no puzzle has. */
enum { CELL_TOO_LARGE = MAX_CELL_VALUES, CELL_NEGATIVE };

typedef struct {
    int start, end;
    int first_cell, width;
    int largest;
    int first_above[MAX_CELL_VALUES]; /* a place for each value below `largest` */
    bool is_packed;                   /* nothing stands between its digits */
} Row;

typedef struct {
    Row all; /* `width` is that of most rows */
    int height;
    int owner; /* the bracket that encloses it */
    Flaw flaw;
    int flaw_at, flaw_number;
    bool is_bracketed;

    Role role;
    const GridKind *kind; /* NULL until a name, or its place in a case, gives it one */
    int variable_at;      /* the name of the variable that holds it and nothing more, or NOWHERE */
    bool follows_words;   /* some stand between it and the grid before it */
    bool follows_closely; /* it is listed with the grid before it: one line, or one call */
    uint32_t tag;         /* a hash of the digits in its name, which key2 shares with lock2 */
} Candidate;

/* The "method" or the "marks" of a saved puzzle. */
typedef struct {
    int owner;
    int at;
    bool is_marks;
    int board; /* the first that shares its object, as an index of the grids; or NO_GRID */
} Note;

typedef struct {
    const char *text;
    const Context *context; /* like `error`, only while the text is being read */
    bool is_comments;       /* `text` is that layer */
    LIST(uint8_t) cells;
    LIST(Candidate) grids;
    LIST(Note) notes;
    Error *error;
    bool failed; /* a limit was passed, or memory ran out: `error` says which */
} Found;

void found_free(Found *found);
/* These record a failure, and are false. */
bool found_run_out(Found *found);
bool found_overflow(Found *found);

Row found_begin_row(const Found *found, Token first);
/* With `packed`, each digit of the token is a cell. */
void found_add_cell(Found *found, Row *row, Token number, bool packed);
/* Finds whether the rows are ragged or not square. */
Candidate grid_of_rows(const Row *rows, int count);
void found_add_grid(Found *found, Candidate grid);

int found_line(const Found *found, int place);

static inline int found_place(const Found *found, const char *pointer) {
    return (int)(pointer - found->text);
}

static inline bool grid_fits(const Candidate *grid, const GridKind *kind) {
    return grid->all.largest < kind->values;
}

/* Each adds what it finds to the end of `grids`. find_rows passes over those that are there. */
void find_bracketed(Found *found);
void find_rows(Found *found);
/* Sets every field from `role` on, of every grid. They are in the text's order. */
void label_grids(Found *found);

/* Telling live code from comments, in any common language.
 * Leaves only the live code in `text`, and only the comments' words in `comments`, which is as
 * long. Everything keeps its place: the rest becomes spaces. */
void split_comments(char *text, char *comments);

/* A block is a run of rows of numbers with no title among them. It is cut into square grids. */
typedef struct {
    Row row;
    bool after_gap; /* an empty row comes before it */
    /* If the row could be a size line: its one or two numbers. Otherwise 0. */
    uint8_t sizes[2];
} BlockRow;

/* Adds the block's grids to `found`. */
void cut_block(Found *found, const BlockRow *rows, int count);
