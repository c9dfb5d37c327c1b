/* Everything in a text that looks like a grid, before it is decided what each one is. */
#pragma once

#include "solver/base/error.h"
#include "solver/base/list.h"
#include "solver/input/token.h"

enum { MAX_GRIDS = 400000, MAX_ROWS = 1000000, MAX_NESTING = 10000 };

typedef enum {
    ROLE_UNNAMED,
    ROLE_KEY,
    ROLE_LOCK,
    ROLE_CLOCKS,
    ROLE_ARGUMENT, /* handed to solution(…) */
    ROLE_VARIABLE, /* named, but not as part of a puzzle */
    ROLE_ASIDE     /* named as something else: directions, an expected answer */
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
enum { NOWHERE = -1 };

typedef struct {
    int start, end;
    int first_cell, width;
    int not_binary, not_quarter; /* the first value above 1, and the first outside 0 to 3 */
} Row;

typedef struct {
    Row all; /* `width` is that of most rows */
    int height;
    int owner; /* the bracket that encloses it */
    Flaw flaw;
    int flaw_at, flaw_number;
    bool is_bracketed;
    bool has_negative;

    Role role;
    bool follows_closely; /* it is listed with the grid before it: one line, or one call */
    uint32_t tag;         /* a hash of the digits in its name, which key2 shares with lock2 */
} Candidate;

/* The "method" or the "marks" of a saved puzzle. */
typedef struct {
    int owner;
    int at;
    bool is_marks;
} Note;

typedef struct {
    const char *text;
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
Candidate found_make_grid(const Found *found, const Row *rows, int count);
void found_add_grid(Found *found, Candidate grid);

int found_line(const Found *found, int place);

static inline int found_place(const Found *found, const char *pointer) {
    return (int)(pointer - found->text);
}

/* Each adds what it finds to the end of `grids`. find_rows passes over those that are there. */
void find_bracketed(Found *found);
void find_rows(Found *found);
/* Sets the role, the tag and `follows_closely` of every grid. They are in the text's order. */
void label_grids(Found *found);
