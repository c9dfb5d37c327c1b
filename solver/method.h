/* One way to search one puzzle. A new method is one of these, and a line in METHODS. */
#pragma once

#include "solver/error.h"
#include "solver/progress.h"
#include "solver/snapshot.h"
#include "solver/survey.h"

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
    const char *name;
    PuzzleKind kind;
    int max_size;

    /* One malloc'd block that starts with a Trace. With a `detour`, it tries that choice alone. */
    Trace *(*open)(const Puzzle *puzzle, const Choice *detour);
    /* The long part of the search. False if it was cancelled or ran out of memory. */
    bool (*survey)(const Trace *trace, Progress *progress, Survey *out);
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

extern const Method METHOD_OFFSETS, METHOD_PADDED, METHOD_BITMASK, METHOD_CHASE, METHOD_ALGEBRA;

enum { METHOD_COUNT = 5 };
extern const Method *const METHODS[METHOD_COUNT];

bool method_suits(const Method *method, const Puzzle *puzzle);
/* The method of that name, or with NULL or "" the first that suits. NULL on an error. */
const Method *method_choose(const char *name, const Puzzle *puzzle, Error *error);
/* The next that suits the puzzle, going round; `method` itself if no other does. */
const Method *method_after(const Method *method, const Puzzle *puzzle);
