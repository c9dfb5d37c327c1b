/* All that a check found, as one value. The terminal, JSON and the report's scene each show it. */
#pragma once

#include "solver/check/runner.h"
#include "solver/report/words.def"
#include "solver/run/run.h"

/* From the most telling to the least. */
typedef enum {
    FINDING_CRASH,
    FINDING_LOOP,
    FINDING_TOO_SLOW,
    FINDING_NO_ANSWER,
    FINDING_MISTAKE,
    FINDING_CLUE,  /* of a kind that right programs hardly have */
    FINDING_HABIT, /* that all its answers share, or all its wrong ones */
    FINDING_PATTERN,
    FINDING_WEAK_CLUE,
    FINDING_TRAIT,
    FINDING_TALLY,
    FINDING_DETAIL,
    FINDING_KIND_COUNT
} FindingKind;

/* A fact that was seen of the program. */
typedef struct {
    FindingKind kind;
    Sentence text;
} Finding;

/* Starts as all zeroes, and owns its texts, its run and its trace. Any text may be NULL. */
typedef struct Report {
    const PuzzleType *type;
    CheckVerdict verdict;
    char *file;              /* as the user named it */
    char *source;            /* whose lines the report counts */
    SourceLanguage language; /* a command's case is written as Python's is */
    int cases;               /* up to and including the first that failed */
    int failed, tried;       /* of the small cases */
    Sentence headline;       /* the verdict */
    LIST(Finding) findings;  /* by their kinds */
    Sentences notes;         /* what does not fail the check */
    Puzzle puzzle;           /* the failed case; for a program that passed, the official example */
    const Run *run;          /* on that; or NULL */

    /* These are for a program that did not pass. */
    bool is_shrunk; /* a case that reaches a limit is not */
    ResultKind ending;
    Answer got;                      /* "no solution" if it is no answer at all */
    Phrase got_text;                 /* the same, in the program's own words */
    const Mistake *mistake;          /* that the program answers as; or NULL */
    bool needs_lesson;               /* the judge's, on being slow */
    int line, loop_first, loop_last; /* as an Inspection has them */
    char *complaint, *printed;
    CaseMap maps[MAX_MAPS]; /* one in which nothing is missed has no type */

    /* These follow from the others: see report_settle. */
    Answer expected;
    Slip slip;    /* the attempt to show, with a story only if a mistake is named */
    Trace *trace; /* of the puzzle's default method, with its Survey */
} Report;

void report_free(Report *report);
/* After those of the same kind. */
void report_add(Report *report, FindingKind kind, Sentence text);
bool report_has(const Report *report, FindingKind kind);
/* Whether some finding points at a cause, and is more than a count or a likeness of the cases. */
bool report_knows_cause(const Report *report);
/* Fills in what follows from the failed case. */
bool report_settle(Report *report, Error *error);

/* With no folder, which is nothing to show to others; or NULL. */
char *report_file_name(const Report *report);
/* The most telling fact; for a program that passed, the headline. */
const Sentence *report_lead(const Report *report);
/* A few words that are the same for every program that fails for the same cause; "" for a pass. */
Phrase report_cause(const Report *report, Language language);
/* Each is a sentence on the failed case: the right answer, and what the program did. */
Phrase report_right_answer(const Report *report, Language language);
Phrase report_own_answer(const Report *report, Language language);
Phrase report_tally(const Report *report, Language language);
const Wording *report_case_title(const Report *report);
/* The failed case, with a mark on the step that decides it. */
SavedPuzzle report_saved_case(const Report *report);
/* The method of ours that is nearest to the program's, as far as its text tells. */
const Method *report_nearest_method(const Report *report);

/* text.c: for a terminal. */
void report_write_text(const Report *report, Language language, Buffer *out);
/* The failed case as declarations in the program's own language. */
void report_write_case(const Report *report, const char *indent, Buffer *out);

/* json.c: one line, with no newline at its end. */
void report_write_json(const Report *report, Language language, Buffer *out);
extern const char *const VERDICT_NAMES[CHECK_VERDICT_COUNT];

/* pack.c: to carry a report into a page, or out of its Worker. Only the same release reads it. */
void report_pack(const Report *report, Buffer *out);
/* Trusts nothing in the bytes. Whatever it says, the caller calls report_free. */
bool report_unpack(const char *bytes, size_t size, Report *out, Error *error);
