/* All that a check found, as one value. The terminal, JSON and the report's scene each show it. */
#pragma once

#include "solver/check/runner.h"
#include "solver/puzzle/saved.h"

typedef struct {
    const PuzzleType *type;
    CheckVerdict verdict;
    int cases;          /* up to and including the first that failed */
    Sentence headline;  /* the verdict */
    Sentences findings; /* what is known of the cause, the most telling first */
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
} Report;

void report_free(Report *report);
