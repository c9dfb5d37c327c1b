/* A WHERE names a position: 120, start, end, attempt:74, answer, solution:2, or a choice; in a
 * run, line:29 or clue:1. */
#pragma once

#include "solver/trace/pair.h"

typedef enum {
    WHERE_STEP,
    WHERE_END,
    WHERE_ATTEMPT,
    WHERE_ANSWER,
    WHERE_SOLUTION,
    WHERE_CHOICE,
    WHERE_LINE,
    WHERE_CLUE
} WhereKind;

enum { WHERE_CAPACITY = 64 };

typedef struct {
    WhereKind kind;
    int64_t number;
    Choice choice;
    char text[WHERE_CAPACITY]; /* as typed, for messages */
} Where;

bool where_parse(const char *text, const Trace *trace, Where *out, Error *error);
/* Whether where_resolve would have to wait for a Survey. */
bool where_waits(const Where *where, TracePair traces);
/* The attempt that a search's WHERE of any kind but a step or the end names, if it need not wait.
 */
bool where_attempt(const Where *where, const Trace *trace, int64_t *out, Error *error);
/* One step, or the steps of an attempt. Makes a Survey only if it must. */
bool where_resolve(const Where *where, TracePair traces, Progress *progress, Span *out,
                   Error *error);
