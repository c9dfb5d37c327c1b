#include "solver/lock/plan.h"

#include <stdlib.h>

static int64_t offset_count(const Plan *plan) {
    return (int64_t)box_height(plan->offsets) * box_width(plan->offsets);
}

int64_t plan_size(const Plan *plan) {
    return ROTATIONS * offset_count(plan) + plan->ends_clear;
}

Box lock_touching_offsets(const PackedLock *lock) {
    const int first = 1 - lock->key_size;
    const int last = lock->lock_size - 1;
    return (Box){first, first, last, last};
}

Placement lock_placement(const LockTrace *own, int64_t attempt) {
    const Plan *plan = &own->plan;
    const int offsets = (int)offset_count(plan);
    const int index = (int)attempt - 1 + own->first_rotation;
    if (offsets == 0 || index >= ROTATIONS * offsets)
        return lock_clear_placement(own->lock.key_size);
    const int offset = plan->rotation_outermost ? index % offsets : index / ROTATIONS;
    const int width = plan->offsets.right - plan->offsets.left + 1;
    return (Placement){.rotation = plan->rotation_outermost ? index / offsets : index % ROTATIONS,
                       .row = plan->offsets.top + offset / width,
                       .col = plan->offsets.left + offset % width};
}

int64_t lock_planned_attempt(const LockTrace *own, Placement at) {
    const Plan *plan = &own->plan;
    const Placement clear = lock_clear_placement(own->lock.key_size);
    if (plan->ends_clear && at.rotation == 0 && at.row == clear.row && at.col == clear.col)
        return plan_size(plan);
    if (!box_holds(plan->offsets, at.row, at.col))
        return 0;
    const int64_t offset =
        (at.row - plan->offsets.top) * box_width(plan->offsets) + at.col - plan->offsets.left;
    const int64_t index = plan->rotation_outermost ? at.rotation * offset_count(plan) + offset
                                                   : offset * ROTATIONS + at.rotation;
    return max_int64(0, index + 1 - own->first_rotation);
}

LockTrace *lock_plan(const Puzzle *puzzle, const Choice *detour, Planner *planner) {
    PackedLock lock;
    lock_pack(puzzle, &lock);
    const Placement only = detour ? detour->placement : (Placement){0};
    const Plan plan =
        detour ? (Plan){.offsets = {only.row, only.col, only.row, only.col}} : planner(&lock);
    const int64_t planned = detour ? 1 : plan_size(&plan);

    LockTrace *own = malloc(sizeof *own + (size_t)planned * sizeof(Outcome));
    if (!own)
        return NULL;
    own->lock = lock;
    own->plan = plan;
    own->first_rotation = only.rotation;
    own->planned = planned;
    return own;
}

bool lock_survey(const Trace *trace, Survey *out, Slices *work) {
    (void)work;
    const LockTrace *own = lock_trace(trace);
    if (own->attempts == 0 || own->outcomes[own->attempts - 1].verdict != VERDICT_OPENS)
        return true;
    if (!survey_reserve(out, 1))
        return false;
    out->solution_count = 1;
    survey_add(out, (Solution){.attempt = own->attempts, .step = lock_extent(trace).steps});
    return true;
}

static int64_t steps_through(const LockTrace *own, int64_t attempt) {
    return attempt > 0 ? own->outcomes[attempt - 1].last_step : own->plan.prologue;
}

Extent lock_extent(const Trace *trace) {
    const LockTrace *own = lock_trace(trace);
    return (Extent){own->attempts, steps_through(own, own->attempts), .is_final = true};
}

Span lock_attempt_span(const Trace *trace, int64_t attempt) {
    const LockTrace *own = lock_trace(trace);
    return (Span){steps_through(own, attempt - 1) + 1, steps_through(own, attempt)};
}

int64_t lock_steps_inside_rows(const Trace *trace, int64_t first_attempt, int64_t last_attempt) {
    int64_t count = 0;
    for (int64_t attempt = first_attempt; attempt <= last_attempt; attempt++)
        count += lock_trace(trace)->outcomes[attempt - 1].steps_inside_rows;
    return count;
}

int64_t lock_find(const Trace *trace, const Choice *choice) {
    const int64_t attempt = lock_planned_attempt(lock_trace(trace), choice->placement);
    return attempt <= lock_trace(trace)->attempts ? attempt : 0;
}

void lock_begin(const Trace *trace, Snapshot *snapshot) {
    snapshot->choice.placement = lock_placement(lock_trace(trace), snapshot->attempt);
}

void lock_interlude(const Trace *trace, Snapshot *snapshot) {
    (void)trace;
    snapshot->event = EVENT_NONE;
}
