/* The common mistakes, as the programs that make them would answer. */
#include "solver/lock/judge/parts.h"

/* A search that stops at the first placement that it accepts. */
static Slip search(const Puzzle *puzzle, bool (*accepts)(const Scan *scan)) {
    for (Scan scan = scan_begin(puzzle); scan_on(&scan);) {
        if (accepts(&scan))
            return slip_at(puzzle, &(Choice){.placement = scan.at}, (Answer){ANSWER_BOOL, true});
    }
    return slip_at(puzzle, NULL, (Answer){ANSWER_BOOL, false});
}

static bool opens_from_zero(const Scan *scan) {
    return scan_opens(scan) && scan->at.row >= 0 && scan->at.col >= 0;
}

static bool opens_short_of_the_end(const Scan *scan) {
    return scan_opens(scan) && max_int(scan->at.row, scan->at.col) < scan->puzzle->board.size - 1;
}

static bool opens_unturned(const Scan *scan) {
    return scan_opens(scan) && scan->at.rotation == 0;
}

static bool opens_within_one_turn(const Scan *scan) {
    return scan_opens(scan) && scan->at.rotation <= 1;
}

static bool overlap_matches(const Scan *scan) {
    return scan->clashes == 0 && scan->gaps == 0;
}

static bool holes_are_filled(const Scan *scan) {
    return scan->unfilled == 0;
}

/* Every hole is filled, and no bump meets a bump in the box around them. */
static bool box_matches(const Scan *scan) {
    PackedLock lock;
    if (scan->unfilled > 0)
        return false;
    lock_pack(scan->puzzle, &lock);
    const Box box = lock.hole_box;
    for (int row = box.top; row <= box.bottom; row++) {
        const uint64_t clashes = lock_bumps_over(&lock, scan->at, row) & ~lock.holes[row];
        if (clashes >> box.left & low_bits(box_width(box)))
            return false;
    }
    return true;
}

/* The comparison stops at the first clash, row by row, and the holes filled by then are counted. */
static bool fills_before_a_clash(const Scan *scan) {
    PackedLock lock;
    if (scan->unfilled > 0)
        return false;
    lock_pack(scan->puzzle, &lock);
    for (int row = 0; row <= lock.hole_box.bottom; row++) {
        const uint64_t clashes = lock_bumps_over(&lock, scan->at, row) & ~lock.holes[row];
        const uint64_t first = clashes & -clashes;
        if (clashes && (row < lock.hole_box.bottom || first < lock.holes[row]))
            return false;
    }
    return true;
}

static Slip late_clash(const Puzzle *puzzle) {
    return search(puzzle, fills_before_a_clash);
}

static Slip holes_box(const Puzzle *puzzle) {
    Slip slip = search(puzzle, box_matches);
    slip.sight = SIGHT_HOLE_BOX;
    return slip;
}

static Slip offsets_from_zero(const Puzzle *puzzle) {
    return search(puzzle, opens_from_zero);
}

static Slip offsets_stop_short(const Puzzle *puzzle) {
    return search(puzzle, opens_short_of_the_end);
}

static Slip one_turn(const Puzzle *puzzle) {
    return search(puzzle, opens_within_one_turn);
}

static Slip overlap_only(const Puzzle *puzzle) {
    return search(puzzle, overlap_matches);
}

static Slip bump_on_bump(const Puzzle *puzzle) {
    return search(puzzle, holes_are_filled);
}

/* No trace holds a mirror image, so the slip names the turned key that it mirrors: the transposed
 * key is that of the key at 90°, and turning it one way turns that key the other. */
static Slip search_mirrored(const Puzzle *puzzle, bool (*accepts)(const Scan *scan)) {
    Puzzle mirrored = *puzzle;
    mirrored.key = key_transposed(&puzzle->key);
    for (Scan scan = scan_begin(&mirrored); scan_on(&scan);) {
        if (!accepts(&scan))
            continue;
        const int rotation = (1 + ROTATIONS - scan.at.rotation) % ROTATIONS;
        Slip slip = slip_at(puzzle, &(Choice){.placement = {rotation, scan.at.row, scan.at.col}},
                            (Answer){ANSWER_BOOL, true});
        slip.sight = SIGHT_MIRROR;
        return slip;
    }
    return slip_at(puzzle, NULL, (Answer){ANSWER_BOOL, false});
}

static Slip mirrored_key(const Puzzle *puzzle) {
    Slip slip = search_mirrored(puzzle, opens_unturned);
    if (!slip.wrong_answer.value) {
        slip = search(puzzle, opens_unturned);
        slip.story = M_NEVER_TURNED;
    }
    return slip;
}

static Slip flips_too(const Puzzle *puzzle) {
    const Slip turned = search(puzzle, scan_opens);
    return turned.wrong_answer.value ? turned : search_mirrored(puzzle, scan_opens);
}

const Mistake LOCK_MISTAKES[] = {
    {"mistake-offsets-from-zero", offsets_from_zero},
    {"mistake-overlap-only", overlap_only},
    {"mistake-bump-on-bump", bump_on_bump},
    {"mistake-offsets-stop-short", offsets_stop_short},
    {"mistake-mirrored-key", mirrored_key},
    {"mistake-one-turn", one_turn},
    {"mistake-holes-box", holes_box},
    {"mistake-flips-too", flips_too},
    {"mistake-late-clash", late_clash},
    {0},
};

/* The placement that opens, or else the nearest miss: the fewest wrong cells, then the most holes
 * filled. */
Slip show_lock(const Puzzle *puzzle) {
    Choice nearest = {0};
    int fewest = INT32_MAX;
    int unfilled = 0;
    for (Scan scan = scan_begin(puzzle); scan_on(&scan);) {
        const int wrong = scan.clashes + scan.unfilled;
        if (wrong < fewest || (wrong == fewest && scan.unfilled < unfilled)) {
            fewest = wrong;
            unfilled = scan.unfilled;
            nearest.placement = scan.at;
        }
    }
    return slip_at(puzzle, &nearest, (Answer){0});
}
