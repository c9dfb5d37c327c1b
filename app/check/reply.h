/* Asking a program about one case.
 *
 * A harness first says `ready` and the numbers of grids that the solution can take. A request is a
 * line with each grid's size and cells. Its reply is `value` and what was returned; `crash` and a
 * message; `memory`; or `exit` and a status. In place of `ready` it may give any of the last three,
 * or `unfit` and why the file cannot be loaded at all. A case that needs a missing module is
 * `unfit` too. */
#pragma once

#include "app/check/program.h"

typedef enum {
    REPLY_NONE, /* it was not asked, or the question was withdrawn */
    REPLY_READY,
    REPLY_UNFIT,
    REPLY_NOT_STARTED,
    REPLY_VALUE,
    REPLY_CRASH,
    REPLY_EXIT,
    REPLY_TOO_LARGE,
    REPLY_TOO_LONG,
    REPLY_TOO_LOUD
} ReplyKind;

typedef struct {
    ReplyKind kind;
    Phrase text;   /* the value, or the message */
    Answer answer; /* the value; "no solution" if it is neither a number nor true or false */
    int status;    /* of an exit, as a Child's */
    double seconds;
    bool is_number_for_bool;
    bool is_costly; /* a limit was reached, or the harness must start again */
} Reply;

/* Starts a harness, and waits for it to load the solution. */
Reply program_load(const Program *program, Child *child, Limits limits);
/* Starts the child if it is not running. */
Reply program_ask(const Program *program, Child *child, const Puzzle *puzzle, Limits limits);

/* Telling which puzzle a solution is for.
 * By how many grids its function takes, or failing that by their names in its text. `loaded` is its
 * harness's first word, and `chosen` is the user's word or NULL. NULL on an error. */
const PuzzleType *tell_puzzle(const Program *program, const Reply *loaded, const PuzzleType *chosen,
                              Error *error);
/* Every puzzle's name, for a message. */
Phrase puzzle_names(void);
