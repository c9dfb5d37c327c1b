#include "solver/lock/search.h"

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

Placement lock_placement(const LockTrace *search, int64_t attempt) {
    const Plan *plan = &search->plan;
    const int offsets = (int)offset_count(plan);
    const int index = (int)attempt - 1 + search->first_rotation;
    if (offsets == 0 || index >= ROTATIONS * offsets)
        return lock_clear_placement(search->lock.key_size);
    const int offset = plan->rotation_outermost ? index % offsets : index / ROTATIONS;
    const int width = plan->offsets.right - plan->offsets.left + 1;
    return (Placement){.rotation = plan->rotation_outermost ? index / offsets : index % ROTATIONS,
                       .row = plan->offsets.top + offset / width,
                       .col = plan->offsets.left + offset % width};
}

int64_t lock_planned_attempt(const LockTrace *search, Placement at) {
    const Plan *plan = &search->plan;
    const Placement clear = lock_clear_placement(search->lock.key_size);
    if (plan->ends_clear && at.rotation == 0 && at.row == clear.row && at.col == clear.col)
        return plan_size(plan);
    if (!box_holds(plan->offsets, at.row, at.col))
        return 0;
    const int64_t offset =
        (at.row - plan->offsets.top) * box_width(plan->offsets) + at.col - plan->offsets.left;
    const int64_t index = plan->rotation_outermost ? at.rotation * offset_count(plan) + offset
                                                   : offset * ROTATIONS + at.rotation;
    return max_int64(0, index + 1 - search->first_rotation);
}

LockTrace *lock_plan(const Puzzle *puzzle, const Choice *detour, Planner *planner) {
    PackedLock lock;
    lock_pack(puzzle, &lock);
    const Placement only = detour ? detour->placement : (Placement){0};
    const Plan plan =
        detour ? (Plan){.offsets = {only.row, only.col, only.row, only.col}} : planner(&lock);
    const int64_t planned = detour ? 1 : plan_size(&plan);

    LockTrace *search = malloc(sizeof *search + (size_t)planned * sizeof(Outcome));
    if (!search)
        return NULL;
    search->lock = lock;
    search->plan = plan;
    search->first_rotation = only.rotation;
    search->planned = planned;
    return search;
}

bool lock_survey(const Trace *trace, Progress *progress, Survey *out) {
    (void)progress;
    const LockTrace *search = lock_trace(trace);
    if (search->attempts == 0 || search->outcomes[search->attempts - 1].verdict != VERDICT_OPENS)
        return true;
    if (!survey_reserve(out, 1))
        return false;
    out->solution_count = 1;
    survey_add(out, (Solution){.attempt = search->attempts, .step = lock_extent(trace).steps});
    return true;
}

static int64_t steps_through(const LockTrace *search, int64_t attempt) {
    return attempt > 0 ? search->outcomes[attempt - 1].last_step : search->plan.prologue;
}

Extent lock_extent(const Trace *trace) {
    const LockTrace *search = lock_trace(trace);
    return (Extent){search->attempts, steps_through(search, search->attempts), .is_final = true};
}

Span lock_attempt_span(const Trace *trace, int64_t attempt) {
    const LockTrace *search = lock_trace(trace);
    return (Span){steps_through(search, attempt - 1) + 1, steps_through(search, attempt)};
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
