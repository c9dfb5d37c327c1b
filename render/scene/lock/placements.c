/* What a placement of the key comes to, and what it is called. */
#include "render/scene/lock/board.h"

bool is_lock_cell(const PackedLock *lock, Cell cell) {
    return box_holds(square_at(0, 0, lock->lock_size), cell.row, cell.col);
}

bool is_hole(const PackedLock *lock, Cell cell) {
    return is_lock_cell(lock, cell) && bit_is_set(lock->holes[cell.row], cell.col);
}

bool has_bump_on(const PackedLock *lock, Placement at, Cell cell) {
    return box_holds(square_at(at.row, at.col, lock->key_size), cell.row, cell.col) &&
           bit_is_set(lock->keys[at.rotation][cell.row - at.row], cell.col - at.col);
}

static uint64_t faults_in_row(const PackedLock *lock, Placement at, int row, Verdict kind) {
    const Box overlap = lock_overlap(lock, at);
    const uint64_t covered =
        box_holds(overlap, row, overlap.left) ? low_bits(box_width(overlap)) << overlap.left : 0;
    const uint64_t bumps = lock_bumps_over(lock, at, row);
    if (kind == VERDICT_CLASH)
        return bumps & ~lock->holes[row];
    return lock->holes[row] & (kind == VERDICT_GAP ? covered & ~bumps : ~covered);
}

Fault fault_of_kind(const PackedLock *lock, Placement at, Verdict kind) {
    for (int row = 0; row < lock->lock_size; row++) {
        const uint64_t faults = faults_in_row(lock, at, row, kind);
        if (faults)
            return (Fault){kind, {row, __builtin_ctzll(faults)}};
    }
    return (Fault){.verdict = VERDICT_OPENS};
}

Fault worst_fault(const PackedLock *lock, Placement at) {
    Fault fault = fault_of_kind(lock, at, VERDICT_CLASH);
    if (fault.verdict == VERDICT_OPENS)
        fault = fault_of_kind(lock, at, VERDICT_GAP);
    return fault.verdict == VERDICT_OPENS ? fault_of_kind(lock, at, VERDICT_UNFILLED) : fault;
}

Fault first_fault(const PackedLock *lock, Placement at) {
    const Fault worst = worst_fault(lock, at);
    const Fault gap = fault_of_kind(lock, at, VERDICT_GAP);
    const bool gap_is_earlier = gap.cell.row < worst.cell.row ||
                                (gap.cell.row == worst.cell.row && gap.cell.col < worst.cell.col);
    return gap.verdict == VERDICT_GAP && gap_is_earlier ? gap : worst;
}

Cell first_open_hole(const PackedLock *lock, Placement at) {
    for (int row = 0; row < lock->lock_size; row++) {
        const uint64_t open = lock->holes[row] & ~lock_bumps_over(lock, at, row);
        if (open)
            return (Cell){row, __builtin_ctzll(open)};
    }
    return (Cell){0, 0};
}

bool find_opening(const View *view, Placement *out) {
    const LockTrace *own = lock_trace(view->trace);
    if (own->attempts == 0 || own->outcomes[own->attempts - 1].verdict != VERDICT_OPENS)
        return false;
    *out = lock_placement(own, own->attempts);
    return true;
}

Placement waiting_place(const PackedLock *lock, int rotation) {
    return (Placement){rotation, (lock->lock_size - lock->key_size) / 2, -lock->key_size - 1};
}

Pose pose_at(Placement at) {
    return (Pose){at.row, at.col, at.rotation};
}

Pose pose_between(Placement from, Placement to, double part) {
    const int turns = (to.rotation - from.rotation + ROTATIONS) % ROTATIONS;
    if (part >= 1)
        return pose_at(to);
    return (Pose){mix(from.row, to.row, part), mix(from.col, to.col, part),
                  from.rotation + turns * part};
}

static int merit_of(const PackedLock *lock, int rotation, Cell cell) {
    const int last = lock->key_size - 1;
    const bool moves = 2 * cell.row != last || 2 * cell.col != last;
    const bool is_bump = bit_is_set(lock->keys[rotation][cell.row], cell.col);
    return 4 * moves + 2 * is_bump + (cell.row != cell.col && 2 * cell.row != last);
}

Cell telling_cell(const PackedLock *lock, int rotation, int64_t pick) {
    const int size = lock->key_size;
    Cell best = {0, 0};
    int best_merit = -1;
    for (int i = 0; i < size * size; i++) {
        const int index = (int)((pick + i) % size + (pick / size + i / size) % size * size);
        const Cell cell = {index / size, index % size};
        const int merit = merit_of(lock, rotation, cell);
        if (merit > best_merit) {
            best = cell;
            best_merit = merit;
        }
    }
    return best;
}

Phrase placement_text(Placement at) {
    return phrase_printf("%d° %s", at.rotation * DEGREES_PER_TURN, pair_text(at.row, at.col).text);
}

Phrase outcome_text(const View *view, Placement at, Fault fault) {
    static const Wording *const WHAT[] = {[VERDICT_OPENS] = SAY_OPENS,
                                          [VERDICT_CLASH] = SAY_FAILS_CLASH,
                                          [VERDICT_GAP] = SAY_FAILS_GAP,
                                          [VERDICT_UNFILLED] = SAY_FAILS_UNFILLED};
    return SAY(view, WHAT[fault.verdict], placement_text(at).text, cell_text(fault.cell).text);
}

const Wording *verdict_word(Verdict verdict) {
    static const Wording *const WORDS[] = {[VERDICT_NONE] = L_NOT_TRIED,
                                           [VERDICT_OPENS] = L_OPENS,
                                           [VERDICT_CLASH] = L_CLASH,
                                           [VERDICT_GAP] = L_GAP,
                                           [VERDICT_UNFILLED] = L_UNFILLED};
    return WORDS[verdict];
}
