/* A WHERE names a position: 120, start, end, attempt:74, answer, solution:2, place:… or top:…. */
#pragma once

#include "solver/trace.h"

typedef enum {
    WHERE_STEP,
    WHERE_END,
    WHERE_ATTEMPT,
    WHERE_ANSWER,
    WHERE_SOLUTION,
    WHERE_CHOICE
} WhereKind;

enum { WHERE_CAPACITY = 64 };

typedef struct {
    WhereKind kind;
    int64_t number;
    Choice choice;
    char text[WHERE_CAPACITY]; /* as typed, for messages */
} Where;

/* What a position is counted in: one trace, or two side by side that run to the longer's end. */
typedef struct {
    Trace *trace;
    Trace *rival; /* or NULL */
} Race;

/* Opens a trace for each method; `rival` may be NULL. False without memory. */
bool race_open(Race *race, const Method *method, const Method *rival, const Puzzle *puzzle);
void race_close(Race race);
int64_t race_steps(Race race);
/* Whether no Survey will add to its steps. */
bool race_is_final(Race race);
/* Makes both Surveys. */
bool race_complete(Race race, Progress *progress, Error *error);

bool where_parse(const char *text, const Puzzle *puzzle, Where *out, Error *error);
/* Whether where_resolve would have to wait for a Survey. */
bool where_waits(const Where *where, Race race);
/* The attempt that a WHERE of any kind but a step or the end names, if it need not wait. */
bool where_attempt(const Where *where, const Trace *trace, int64_t *out, Error *error);
/* One step, or the steps of an attempt. Makes a Survey only if it must. */
bool where_resolve(const Where *where, Race race, Progress *progress, Span *out, Error *error);
