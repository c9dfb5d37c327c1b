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

/* No trace holds a transposed key. The key at 90° is its mirror image, so that is shown. */
static Slip mirrored_key(const Puzzle *puzzle) {
    Puzzle mirrored = *puzzle;
    mirrored.key = key_transposed(&puzzle->key);
    for (Scan scan = scan_begin(&mirrored); scan_on(&scan);) {
        const Choice turned = {.placement = {1, scan.at.row, scan.at.col}};
        if (opens_unturned(&scan))
            return slip_at(puzzle, &turned, (Answer){ANSWER_BOOL, true});
    }
    Slip slip = search(puzzle, opens_unturned);
    slip.story = M_NEVER_TURNED;
    return slip;
}

const Mistake LOCK_MISTAKES[] = {
    {"mistake-offsets-from-zero", offsets_from_zero},
    {"mistake-overlap-only", overlap_only},
    {"mistake-bump-on-bump", bump_on_bump},
    {"mistake-offsets-stop-short", offsets_stop_short},
    {"mistake-mirrored-key", mirrored_key},
    {"mistake-one-turn", one_turn},
    {0},
};

/* The placement that opens, or else the nearest miss: the fewest wrong cells, then the most holes
 * filled. */
Slip show_lock(const Puzzle *puzzle, Answer wrong_answer) {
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
    Slip slip = slip_at(puzzle, &nearest, wrong_answer);
    slip.story = fewest == 0 ? M_IT_OPENS : M_NEAREST_MISS;
    return slip;
}
