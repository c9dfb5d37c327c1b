/* Runs a learner's solution on cases that are made to find slips, and says what it finds. The
 * program runs with the user's own rights: this is no sandbox. */
#pragma once

#include "solver/base/progress.h"
#include "solver/puzzle/examples.h"
#include "solver/puzzle/saved.h"

enum { USUAL_CASE_SECONDS = 10 };

/* One of `path`, `text` and `command` is set. All else may be left at zero. */
typedef struct {
    const char *path;    /* of the solution's file, or "-" for standard input */
    const char *text;    /* a solution with no name, as when it is pasted */
    const char *command; /* for `sh -c`; it needs a `type` */
    const PuzzleType *type;
    int cases;
    bool has_seed;
    uint64_t seed;
    double timeout; /* for one case, in seconds */
} CheckRequest;

typedef enum { CHECK_PASSED, CHECK_WRONG, CHECK_CRASHED, CHECK_SLOW } CheckVerdict;

typedef struct {
    Phrase in[LANGUAGE_COUNT];
} Sentence;

enum { MAX_SENTENCES = 6 };

typedef struct {
    int count;
    Sentence at[MAX_SENTENCES];
} Sentences;

/* How a language declares a grid: its type, and the brackets around a list. */
typedef struct {
    const char *type, *brackets, *ending;
} Notation;

/* A value of some 60 KB. */
typedef struct {
    const PuzzleType *type;
    CheckVerdict verdict;
    int cases;          /* up to and including the first that failed */
    Sentence headline;  /* the verdict */
    Sentences findings; /* what is known of the cause */
    Sentences notes;    /* what does not fail the check */

    /* The rest is for a program that did not pass. */
    SavedPuzzle counter_example; /* with a mark on the step that decides it */
    bool is_shrunk;              /* a case that reaches a limit is not */
    Slip slip;                   /* that step's story */
    Sentence outcome;            /* the right answer, beside the program's */
    Answer expected;
    Answer got;             /* of a wrong program; "no solution" if it is no answer at all */
    Phrase got_text;        /* the same, in the program's own words */
    const Example *mistake; /* that the program answers as; or NULL */
    Phrase complaint;       /* a crash, in the interpreter's words and lines; or "" */
    Notation notation;      /* of the program's language */
} CheckReport;

/* Blocks, and so belongs on a thread of its own in a window. It prints nothing, handles no signal,
 * and leaves no process or file behind. False if there is no verdict: the program does not
 * compile, its compiler is missing, or `progress` was cancelled. An error may have several lines.
 */
bool check_run(const CheckRequest *request, Progress *progress, CheckReport *out, Error *error);
