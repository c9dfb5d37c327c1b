/* offsets: every offset at which the key touches the lock, compared cell by cell. */
#include "solver/lock/plan.h"

static Plan plan(const PackedLock *lock) {
    return (Plan){.offsets = lock_touching_offsets(lock), .ends_clear = lock->hole_count == 0};
}

static Verdict after_clean_overlap(const PackedLock *lock, int filled) {
    return filled == lock->hole_count ? VERDICT_OPENS : VERDICT_UNFILLED;
}

static TestResult test_placement(const PackedLock *lock, Placement at) {
    const Box overlap = lock_overlap(lock, at);
    if (box_is_empty(overlap))
        return (TestResult){.verdict = after_clean_overlap(lock, 0)};

    const uint64_t covered = low_bits(box_width(overlap)) << overlap.left;
    TestResult result = {0};
    int filled = 0;
    for (int row = overlap.top; row <= overlap.bottom; row++) {
        const uint64_t bumps = lock_bumps_over(lock, at, row);
        const uint64_t wrong = (bumps ^ lock->holes[row]) & covered;
        result.rows++;
        if (wrong) {
            const int col = __builtin_ctzll(wrong);
            result.steps += col - overlap.left + 1;
            result.verdict = bit_is_set(bumps, col) ? VERDICT_CLASH : VERDICT_GAP;
            return result;
        }
        result.steps += box_width(overlap);
        filled += __builtin_popcountll(bumps);
    }
    result.verdict = after_clean_overlap(lock, filled);
    return result;
}

static void compare(const PackedLock *lock, Snapshot *now, Cell cell) {
    const bool bump = bit_is_set(lock_bumps_over(lock, now->choice.placement, cell.row), cell.col);
    const bool hole = bit_is_set(lock->holes[cell.row], cell.col);
    now->event = EVENT_COMPARE;
    now->cell = cell;
    now->lock.cells_seen++;
    if (bump != hole) {
        now->verdict = bump ? VERDICT_CLASH : VERDICT_GAP;
        return;
    }
    now->lock.filled += bump;
    now->lock.passed[cell.row] |= UINT64_C(1) << cell.col;
}

static void advance(const Trace *trace, Snapshot *now) {
    const PackedLock *lock = &lock_trace(trace)->lock;
    const Box overlap = lock_overlap(lock, now->choice.placement);
    const int width = box_width(overlap);
    const int seen = now->lock.cells_seen;
    if (now->verdict == VERDICT_NONE && width > 0 && seen < width * box_height(overlap)) {
        compare(lock, now, (Cell){overlap.top + seen / width, overlap.left + seen % width});
        return;
    }
    now->event = EVENT_VERDICT;
    if (now->verdict == VERDICT_NONE)
        now->verdict = after_clean_overlap(lock, now->lock.filled);
}

static Trace *open_offsets(const Puzzle *puzzle, const Choice *detour) {
    return lock_open(puzzle, detour, plan, test_placement);
}

const Method METHOD_OFFSETS = {
    .name = "offsets",
    .events = {COMMON_EVENTS, [EVENT_COMPARE] = {"compare", .names_cell = true}},
    .open = open_offsets,
    .interlude = lock_interlude,
    .advance = advance,
    LOCK_METHOD_FIELDS,
};
