/* padded: the key is added to an enlarged board, and then every lock cell must hold 1. */
#include "solver/lock/plan.h"

static Plan plan(const PackedLock *lock) {
    const int pad = max_int(lock->key_size, lock->lock_size);
    const int last = lock->lock_size + pad - lock->key_size;
    return (Plan){.offsets = {-pad, -pad, last, last}, .rotation_outermost = true};
}

static bool is_lock_row(const PackedLock *lock, int row) {
    return row >= 0 && row < lock->lock_size;
}

static TestResult test_placement(const PackedLock *lock, Placement at) {
    TestResult result = {0};
    for (int key_row = 0; key_row < lock->key_size; key_row++) {
        const int row = at.row + key_row;
        const uint64_t bumps = lock->keys[at.rotation][key_row];
        const uint64_t clashes =
            is_lock_row(lock, row) ? lock_bumps_over(lock, at, row) & ~lock->holes[row] : 0;
        result.rows += bumps != 0;
        if (clashes) {
            const int key_col = __builtin_ctzll(clashes) - at.col;
            result.steps += __builtin_popcountll(bumps & low_bits(key_col + 1));
            result.verdict = VERDICT_CLASH;
            return result;
        }
        result.steps += __builtin_popcountll(bumps);
    }
    for (int row = 0; row < lock->lock_size; row++) {
        const uint64_t open = lock->holes[row] & ~lock_bumps_over(lock, at, row);
        result.rows++;
        if (open) {
            result.steps += __builtin_ctzll(open) + 1;
            result.verdict = VERDICT_UNFILLED;
            return result;
        }
        result.steps += lock->lock_size;
    }
    result.verdict = VERDICT_OPENS;
    return result;
}

/* False when every bump is stamped. */
static bool stamp_next(const PackedLock *lock, Snapshot *now) {
    const Placement at = now->choice.placement;
    const uint64_t *key = lock->keys[at.rotation];
    int key_row = now->event == EVENT_STAMP ? now->cell.row - at.row : 0;
    while (key_row < lock->key_size && key[key_row] == now->lock.stamped[key_row])
        key_row++;
    if (key_row == lock->key_size)
        return false;

    const int key_col = __builtin_ctzll(key[key_row] & ~now->lock.stamped[key_row]);
    const Cell cell = {at.row + key_row, at.col + key_col};
    now->event = EVENT_STAMP;
    now->cell = cell;
    now->lock.cells_seen++;
    now->lock.stamped[key_row] |= UINT64_C(1) << key_col;
    if (is_lock_row(lock, cell.row) && is_lock_row(lock, cell.col)) {
        if (bit_is_set(lock->holes[cell.row], cell.col))
            now->lock.filled++;
        else
            now->verdict = VERDICT_CLASH;
    }
    return true;
}

/* False when every cell is checked. */
static bool check_next(const PackedLock *lock, Snapshot *now) {
    const int size = lock->lock_size;
    const int index = now->event == EVENT_CHECK ? now->cell.row * size + now->cell.col + 1 : 0;
    if (index == size * size)
        return false;

    const Cell cell = {index / size, index % size};
    const uint64_t bumps = lock_bumps_over(lock, now->choice.placement, cell.row);
    now->event = EVENT_CHECK;
    now->cell = cell;
    now->lock.cells_seen++;
    if (bit_is_set(lock->holes[cell.row] & ~bumps, cell.col))
        now->verdict = VERDICT_UNFILLED;
    else
        now->lock.passed[cell.row] |= UINT64_C(1) << cell.col;
    return true;
}

static void advance(const Trace *trace, Snapshot *now) {
    const PackedLock *lock = &lock_trace(trace)->lock;
    if (now->verdict == VERDICT_NONE) {
        if ((now->event != EVENT_CHECK && stamp_next(lock, now)) || check_next(lock, now))
            return;
        now->verdict = VERDICT_OPENS;
    }
    now->event = EVENT_VERDICT;
}

static Trace *open_padded(const Puzzle *puzzle, const Choice *detour) {
    return lock_open(puzzle, detour, plan, test_placement);
}

const Method METHOD_PADDED = {
    .name = "padded",
    .events = {COMMON_EVENTS, [EVENT_STAMP] = {"stamp", .names_cell = true},
               [EVENT_CHECK] = {"check", .names_cell = true}},
    .open = open_padded,
    .interlude = lock_interlude,
    .advance = advance,
    LOCK_METHOD_FIELDS,
};
