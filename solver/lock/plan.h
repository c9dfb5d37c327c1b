/* What the lock's methods share: each runs through a Plan of placements until one opens. A whole
 * search takes milliseconds, so every attempt is tested when its trace is opened. */
#pragma once

#include "solver/base/cpu.h"
#include "solver/lock/rules.h"
#include "solver/lock/type.h"

typedef struct {
    Box offsets;             /* where the key's top left cell goes */
    bool rotation_outermost; /* else every rotation is tried at each offset */
    bool ends_clear;         /* one last attempt holds the key clear of the lock */
    int prologue;            /* steps before the first attempt */
} Plan;

/* An attempt in brief. */
typedef struct {
    Verdict verdict;
    int steps; /* between its try and its verdict */
    int rows;  /* those of them that grain `row` keeps */
} TestResult;

typedef Plan Planner(const PackedLock *lock);
typedef TestResult PlacementTest(const PackedLock *lock, Placement at);

typedef struct {
    int64_t last_step;
    int steps_inside_rows;
    Verdict verdict;
} Outcome;

typedef struct {
    Trace trace;
    PackedLock lock;
    Plan plan;
    int first_rotation; /* 0, but in a detour */
    int64_t planned, attempts;
    Outcome outcomes[];
} LockTrace;

static inline const LockTrace *lock_trace(const Trace *trace) {
    return (const LockTrace *)trace;
}

/* With room for every attempt, and none tested yet. NULL without memory. */
LockTrace *lock_plan(const Puzzle *puzzle, const Choice *detour, Planner *planner);
bool lock_survey(const Trace *trace, Survey *out, Slices *work);
Extent lock_extent(const Trace *trace);
Span lock_attempt_span(const Trace *trace, int64_t attempt);
int64_t lock_steps_inside_rows(const Trace *trace, int64_t first_attempt, int64_t last_attempt);
int64_t lock_find(const Trace *trace, const Choice *choice);
void lock_begin(const Trace *trace, Snapshot *snapshot);
void lock_interlude(const Trace *trace, Snapshot *snapshot);

Placement lock_placement(const LockTrace *own, int64_t attempt);
/* The attempt that the plan has for a placement, even if the search stops before it; or 0. */
int64_t lock_planned_attempt(const LockTrace *own, Placement at);
int64_t plan_size(const Plan *plan);
/* Every offset at which the key touches the lock. */
Box lock_touching_offsets(const PackedLock *lock);

/* The same order as lock_placement's, without its divisions. */
static inline Placement placement_after(const Plan *plan, Placement at, int key_size) {
    if (!plan->rotation_outermost && at.rotation < ROTATIONS - 1)
        return (Placement){at.rotation + 1, at.row, at.col};
    const int rotation = plan->rotation_outermost ? at.rotation : 0;
    if (at.col < plan->offsets.right)
        return (Placement){rotation, at.row, at.col + 1};
    if (at.row < plan->offsets.bottom)
        return (Placement){rotation, at.row + 1, plan->offsets.left};
    if (at.rotation < ROTATIONS - 1)
        return (Placement){rotation + 1, plan->offsets.top, plan->offsets.left};
    return lock_clear_placement(key_size);
}

/* Inline, so that each method's test is compiled into the loop. */
ALWAYS_INLINE Trace *lock_open(const Puzzle *puzzle, const Choice *detour, Planner *planner,
                               PlacementTest *test_placement) {
    LockTrace *own = lock_plan(puzzle, detour, planner);
    if (!own)
        return NULL;
    const Plan plan = own->plan;
    const Outcome *const end = own->outcomes + own->planned;
    Outcome *outcome = own->outcomes;
    int64_t step = plan.prologue;
    for (Placement at = lock_placement(own, 1); outcome < end;
         at = placement_after(&plan, at, own->lock.key_size)) {
        const TestResult result = test_placement(&own->lock, at);
        step += result.steps + 2;
        *outcome++ =
            (Outcome){step, .steps_inside_rows = result.steps - result.rows, result.verdict};
        if (result.verdict == VERDICT_OPENS)
            break;
    }
    own->attempts = outcome - own->outcomes;
    return &own->trace;
}

#define LOCK_METHOD_FIELDS                                                                         \
    .type = &PUZZLE_LOCK, .max_size = MAX_LOCK_SIZE, .survey = lock_survey, .extent = lock_extent, \
    .attempt_span = lock_attempt_span, .steps_inside_rows = lock_steps_inside_rows,                \
    .find = lock_find, .begin = lock_begin
