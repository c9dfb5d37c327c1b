/* One way to search one puzzle. A new method is one of these, and its name in the PuzzleType. */
#pragma once

#include "solver/base/error.h"
#include "solver/base/slices.h"
#include "solver/puzzle/saved.h"
#include "solver/trace/snapshot.h"
#include "solver/trace/survey.h"

typedef struct Trace Trace;

/* Steps from `first` to `last`, both included. */
typedef struct {
    int64_t first, last;
} Span;

typedef struct {
    int64_t attempts, steps;
    bool is_final; /* if not, the trace grows when its Survey is made */
} Extent;

typedef struct {
    const char *name; /* as a trace prints it */
    bool names_cell;
} EventType;

/* The start of every method's table of events. */
#define COMMON_EVENTS [EVENT_TRY] = {.name = "try"}, [EVENT_VERDICT] = {.name = "verdict"}

typedef struct {
    const char *name;
    const PuzzleType *type;
    const Run *run; /* that it replays; or NULL, as for each of our own */
    int max_size;
    EventType events[EVENT_KIND_COUNT];

    /* One malloc'd block that starts with a Trace. With a `detour`, it tries that choice alone. */
    Trace *(*open)(const Puzzle *puzzle, const Choice *detour);
    /* Sets out the long part of the search, which is to fill in `out`. False without memory. */
    bool (*survey)(const Trace *trace, Survey *out, Slices *work);
    /* What is left to fill in when that work is done; or NULL. */
    void (*conclude)(const Trace *trace, Survey *out);
    Extent (*extent)(const Trace *trace);
    /* From the attempt's `try` to its `verdict`. */
    Span (*attempt_span)(const Trace *trace, int64_t attempt);
    /* How many steps of these attempts grain `row` leaves out. */
    int64_t (*steps_inside_rows)(const Trace *trace, int64_t first_attempt, int64_t last_attempt);
    /* The attempt that tries `choice`, or 0. */
    int64_t (*find)(const Trace *trace, const Choice *choice);

    /* These get a snapshot that is blank but for its position, attempt and, in `begin`, event. */
    void (*begin)(const Trace *trace, Snapshot *snapshot);
    void (*interlude)(const Trace *trace, Snapshot *snapshot);
    /* The next step of an attempt that has not had its verdict. */
    void (*advance)(const Trace *trace, Snapshot *snapshot);
} Method;

enum { MAX_METHODS = 16 };

/* Every puzzle's methods in turn, from 0. NULL past the last. */
const Method *method_at(int index);
/* Of any puzzle. NULL if there is none, with an error that offers the nearest name. */
const Method *method_find(const char *name, Error *error);

bool method_suits(const Method *method, const Puzzle *puzzle);
/* The method of that name, or with NULL or "" the first that suits. NULL on an error. */
const Method *method_choose(const char *name, const Puzzle *puzzle, Error *error);
/* The same, but with no name it is the one that the marks count, or that replays the run. */
const Method *method_of_saved(const char *name, const SavedPuzzle *saved, Error *error);
/* The next that suits the puzzle, going round; `method` itself if no other does. */
const Method *method_after(const Method *method, const Puzzle *puzzle);
