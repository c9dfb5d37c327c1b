/* bitmask: only offsets that put the holes' bounding box under the key, a whole row at a time. */
#include "solver/lock/plan.h"

static const EventKind PROLOGUE[] = {EVENT_BOX, EVENT_PACK};

static Plan plan(const PackedLock *lock) {
    const Box holes = lock->hole_box;
    if (lock->hole_count == 0)
        return (Plan){.offsets = holes, .ends_clear = true, .prologue = COUNT_OF(PROLOGUE)};
    const int reach = lock->key_size - 1;
    return (Plan){.offsets = {holes.bottom - reach, holes.right - reach, holes.top, holes.left},
                  .prologue = COUNT_OF(PROLOGUE)};
}

/* The leftmost difference names the fault. Only a detour can leave a hole outside the key. */
static Verdict name_fault(const PackedLock *lock, Placement at, uint64_t bumps, int col) {
    if (col < at.col || col >= at.col + lock->key_size)
        return VERDICT_UNFILLED;
    return bit_is_set(bumps, col) ? VERDICT_CLASH : VERDICT_GAP;
}

static Verdict after_equal_rows(const PackedLock *lock, Box overlap) {
    const bool all_met = lock->hole_box.top >= overlap.top &&
                         lock->hole_box.bottom <= overlap.bottom && !box_is_empty(overlap);
    return all_met || lock->hole_count == 0 ? VERDICT_OPENS : VERDICT_UNFILLED;
}

static inline TestResult test_placement(const PackedLock *lock, Placement at) {
    const Box overlap = lock_overlap(lock, at);
    int rows = 0;
    for (int row = overlap.top; row <= overlap.bottom; row++) {
        const uint64_t bumps = lock_bumps_over(lock, at, row);
        const uint64_t wrong = bumps ^ lock->holes[row];
        rows++;
        if (wrong)
            return (TestResult){name_fault(lock, at, bumps, __builtin_ctzll(wrong)), rows, rows};
    }
    return (TestResult){after_equal_rows(lock, overlap), rows, rows};
}

static void match(const PackedLock *lock, Snapshot *now, int row) {
    LockState *state = &now->lock;
    state->key_bits = lock_bumps_over(lock, now->choice.placement, row);
    state->hole_bits = lock->holes[row];
    state->cells_seen++;
    now->event = EVENT_MATCH;
    now->cell = (Cell){row, 0};
    if (state->key_bits == state->hole_bits) {
        state->filled += __builtin_popcountll(state->key_bits);
        state->passed[row] = lock->columns;
        return;
    }
    now->cell.col = __builtin_ctzll(state->key_bits ^ state->hole_bits);
    now->verdict = name_fault(lock, now->choice.placement, state->key_bits, now->cell.col);
}

static void advance(const Trace *trace, Snapshot *now) {
    const PackedLock *lock = &lock_trace(trace)->lock;
    const Box overlap = lock_overlap(lock, now->choice.placement);
    if (now->verdict == VERDICT_NONE && now->lock.cells_seen < box_height(overlap)) {
        match(lock, now, overlap.top + now->lock.cells_seen);
        return;
    }
    now->event = EVENT_VERDICT;
    if (now->verdict == VERDICT_NONE)
        now->verdict = after_equal_rows(lock, overlap);
}

static void interlude(const Trace *trace, Snapshot *now) {
    (void)trace;
    now->event = now->position > 0 ? PROLOGUE[now->position - 1] : EVENT_NONE;
}

static Trace *open_bitmask(const Puzzle *puzzle, const Choice *detour) {
    return lock_open(puzzle, detour, plan, test_placement);
}

const Method METHOD_BITMASK = {
    .name = "bitmask",
    .events = {COMMON_EVENTS, [EVENT_BOX] = {.name = "box"}, [EVENT_PACK] = {.name = "pack"},
               [EVENT_MATCH] = {.name = "match"}},
    .open = open_bitmask,
    .interlude = interlude,
    .advance = advance,
    LOCK_METHOD_FIELDS,
};
