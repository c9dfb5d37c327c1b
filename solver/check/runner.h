/* Asking a learner's program about cases. Whoever can run one fills in a Runner: the desktop with
 * processes, the page with a Worker.
 *
 * A harness begins with a line's end, before it runs any of the learner's code. It then says
 * `ready` and the numbers of grids that the solution can take; first, with a space after it, the
 * number that it cannot do without. Each further line is a note: `several` and where the last
 * solution is, `missing` and unused modules, or `passed` and an error that was passed over.
 *
 * A request is a line with each grid's size and cells. Its reply is `value` and what was returned;
 * `crash` and a message; `memory`; or `exit` and a status. A value that is a string is in quotes, a
 * list in brackets, and any other object is its type in angle brackets.
 *
 * Any of the last three may come in place of `ready`. At any time there may come `unfit` and why
 * the file cannot be run, with `missing` and a module as its first line if that is why; or `broken`
 * and the harness's own failure.
 *
 * A request after `watch` and some seconds is the last, and may follow a failure to load. Prints
 * are then let through, and the reply is `seen`, the three lines of an Inspection, and from the
 * next line on any complaint. A loop was never left if it has run for the latter half of the time.
 */
#pragma once

#include "solver/base/buffer.h"
#include "solver/base/workers.h"
#include "solver/check/sentence.h"
#include "solver/puzzle/judge.h"

enum { USUAL_CASE_SECONDS = 10, MEMORY_MEGABYTES = 1024, OUTPUT_MEGABYTES = 512 };

typedef enum {
    RESULT_NONE, /* it was not asked, or the question was withdrawn */
    RESULT_READY,
    RESULT_UNFIT,
    RESULT_NOT_STARTED, /* by our fault or the machine's, so there is no verdict */
    RESULT_VALUE,
    RESULT_CRASH,
    RESULT_EXIT,
    RESULT_TOO_LARGE,
    RESULT_TOO_LONG,
    RESULT_TOO_LOUD
} ResultKind;

typedef struct {
    ResultKind kind;
    Phrase text;   /* the value, or the message; of a signal, its name */
    Answer answer; /* the value; "no solution" if it is neither a number nor true or false */
    int status;    /* of an exit; the signal's number, negated, if one ended it */
    double seconds;
    bool is_number_for_bool;
    bool is_costly; /* a limit was reached, or the harness must start again */
} Result;

/* The line that asks a harness about a case. */
void write_request(const Puzzle *puzzle, Buffer *out);
/* What a harness said. It is RESULT_NONE if that is none of its words. */
Result result_parse(const char *text);
Result result_of_value(const char *text);
/* None, null and their like, and no text at all. */
bool is_word_for_nothing(const char *text);

typedef struct {
    double seconds;
    int megabytes;
    bool (*is_abandoned)(const void *context);
    const void *context;
} Limits;

enum { PRINTED_BYTES = 2048 };

/* What a closer look at one case finds. Lines are those of the learner's file; 0 is unknown. */
typedef struct {
    int line;                  /* at which it crashed, or was running when it was stopped */
    int loop_first, loop_last; /* the innermost loop that it never left while it was watched */
    Buffer complaint;          /* a crash in the language's own words; the last line sums it up */
    Buffer printed; /* both streams: the first and last PRINTED_BYTES, with a line of "…" between */
} Inspection;

void write_watch_request(const Puzzle *puzzle, double seconds, Buffer *out);
/* What a harness saw of a case that had ended as `kind`. The complaint still names the copy. */
void inspection_parse(const char *reply, ResultKind kind, Inspection *out);
/* Whether a limit ended it. */
bool result_is_stop(ResultKind kind);

/* The two ends of all that is printed. Starts as all zeroes. */
typedef struct {
    char ends[2 * PRINTED_BYTES + 1];
    size_t total;
} Prints;

void prints_add(Prints *prints, const char *bytes, size_t size);
/* As Inspection.printed has them. */
void prints_write(const Prints *prints, Buffer *out);

typedef enum {
    SOURCE_PYTHON,
    SOURCE_JAVA,
    SOURCE_CPP,
    SOURCE_JAVASCRIPT,
    SOURCE_LANGUAGE_COUNT
} SourceLanguage;

typedef struct Runner Runner;
struct Runner {
    /* Loads the solution for the first time. NULL for a command, which has no such step. */
    Result (*load)(Runner *runner, Limits limits);
    /* Each `lane`, from 0 to below MAX_THREADS, is asked by one thread at a time. */
    Result (*ask)(Runner *runner, int lane, const Puzzle *puzzle, Limits limits);
    /* Runs a failed case once more. `kind` is how it ended before. May be NULL. */
    void (*inspect)(Runner *runner, const Puzzle *puzzle, ResultKind kind, Limits limits,
                    Inspection *out);
    /* Adds the file of its run on a case. NULL for a language that cannot be recorded. */
    bool (*record)(Runner *runner, const Puzzle *puzzle, Limits limits, Buffer *out);

    const char *file;        /* as the user named it; or NULL */
    const char *name;        /* of the learner's file, fit to quote */
    const char *source;      /* its lines are the ones that messages count; NULL for a command */
    const char *installer;   /* the command that installs a module; or NULL */
    SourceLanguage language; /* of the source */
    Sentences notes;         /* on how it was read, built and loaded; its owner frees them */
    Progress *progress;
    double timeout;        /* for one case; a large one gets more */
    bool is_timeout_fixed; /* the user has no way to allow more */
};

typedef enum {
    CHECK_PASSED,
    CHECK_WRONG,
    CHECK_CRASHED,
    CHECK_SLOW,
    CHECK_VERDICT_COUNT
} CheckVerdict;

/* One case, and how the program did on it. */
typedef struct {
    Puzzle puzzle;
    Answer expected;
    Result result;
} Trial;

Trial trial_of(Puzzle puzzle);
/* Of a trial that was run. */
CheckVerdict trial_verdict(const Trial *trial);

typedef struct {
    Trial *trials;
    int count;
    /* Whether a trial ends the batch. Every one before it is still run. */
    bool (*ends)(const Trial *trial, const void *context);
    const void *context;
    double deadline; /* as steady_seconds tells it; or 0 */
    double timeout;  /* for one case, in place of the runner's; or 0 */
} Batch;

/* Runs them with a lane for each core, though what is found does not depend on how many there are.
 * Returns the index of the first trial that ends the batch, or was not run in time; else the count.
 */
int runner_run(Runner *runner, Batch batch);
/* The limits of a step that only the user's cancelling abandons. */
Limits runner_limits(const Runner *runner, double seconds);
