/* What the locks that a program fails may have in common. */
#include "solver/lock/judge/parts.h"

typedef enum {
    OPENS,
    STAYS_SHUT,
    SMALLER_KEY,
    SAME_SIZES,
    KEY_PAST_THREE,
    LOCK_PAST_THREE,
    SMALLEST_LOCK,
    EVEN_KEY,
    ODD_KEY,
    NO_HOLES,
    ONE_HOLE,
    SEVERAL_HOLES,
    BUMPS_EQUAL_HOLES,
    MORE_BUMPS,
    NO_BUMPS,
    EMPTY_EDGE,
    /* A lock has each of the rest if every placement that opens it does. */
    OVERHANGS,
    OVER_TOP_OR_LEFT,
    OVER_BOTTOM_OR_RIGHT,
    OVER_TOP,
    OVER_LEFT,
    OVER_BOTTOM,
    OVER_RIGHT,
    AT_FIRST_OFFSET,
    AT_LAST_OFFSET,
    TURNED,
    SIDEWAYS,
    AT_0,
    AT_90,
    AT_180,
    AT_270,
    TRAIT_COUNT
} LockTrait;

const Wording *const LOCK_TRAIT_WORDS[TRAIT_COUNT + 1] = {
    [OPENS] = T_OPENS,
    [STAYS_SHUT] = T_STAYS_SHUT,
    [SMALLER_KEY] = T_SMALLER_KEY,
    [SAME_SIZES] = T_SAME_SIZES,
    [KEY_PAST_THREE] = T_KEY_PAST_THREE,
    [LOCK_PAST_THREE] = T_LOCK_PAST_THREE,
    [SMALLEST_LOCK] = T_SMALLEST_LOCK,
    [EVEN_KEY] = T_EVEN_KEY,
    [ODD_KEY] = T_ODD_KEY,
    [NO_HOLES] = T_NO_HOLES,
    [ONE_HOLE] = T_ONE_HOLE,
    [SEVERAL_HOLES] = T_SEVERAL_HOLES,
    [BUMPS_EQUAL_HOLES] = T_BUMPS_EQUAL_HOLES,
    [MORE_BUMPS] = T_MORE_BUMPS,
    [NO_BUMPS] = T_NO_BUMPS,
    [EMPTY_EDGE] = T_EMPTY_EDGE,
    [OVERHANGS] = T_OVERHANGS,
    [OVER_TOP_OR_LEFT] = T_OVER_TOP_OR_LEFT,
    [OVER_BOTTOM_OR_RIGHT] = T_OVER_BOTTOM_OR_RIGHT,
    [OVER_TOP] = T_OVER_TOP,
    [OVER_LEFT] = T_OVER_LEFT,
    [OVER_BOTTOM] = T_OVER_BOTTOM,
    [OVER_RIGHT] = T_OVER_RIGHT,
    [AT_FIRST_OFFSET] = T_AT_FIRST_OFFSET,
    [AT_LAST_OFFSET] = T_AT_LAST_OFFSET,
    [TURNED] = T_TURNED,
    [SIDEWAYS] = T_SIDEWAYS,
    [AT_0] = T_AT_0,
    [AT_90] = T_AT_90,
    [AT_180] = T_AT_180,
    [AT_270] = T_AT_270,
};

static Traits placement_traits(Placement at, int key_size, int size) {
    const int low = min_int(at.row, at.col);
    const int high = max_int(at.row, at.col);
    const int last_inside = size - key_size;
    return trait_if(true, OPENS) | trait_if(low < 0 || high > last_inside, OVERHANGS) |
           trait_if(low < 0, OVER_TOP_OR_LEFT) |
           trait_if(high > last_inside, OVER_BOTTOM_OR_RIGHT) | trait_if(at.row < 0, OVER_TOP) |
           trait_if(at.col < 0, OVER_LEFT) | trait_if(at.row > last_inside, OVER_BOTTOM) |
           trait_if(at.col > last_inside, OVER_RIGHT) |
           trait_if(low == 1 - key_size, AT_FIRST_OFFSET) |
           trait_if(high == size - 1, AT_LAST_OFFSET) | trait_if(at.rotation != 0, TURNED) |
           trait_if(at.rotation % 2 == 1, SIDEWAYS) | trait_if(true, AT_0 + at.rotation);
}

static bool has_empty_edge(const Grid *key) {
    const int last = key->size - 1;
    bool top = true, bottom = true, left = true, right = true;
    for (int i = 0; i <= last; i++) {
        top &= key->cells[0][i] == HOLE;
        bottom &= key->cells[last][i] == HOLE;
        left &= key->cells[i][0] == HOLE;
        right &= key->cells[i][last] == HOLE;
    }
    return top || bottom || left || right;
}

Traits lock_traits(const Puzzle *puzzle) {
    const int key_size = puzzle->key.size;
    const int size = puzzle->board.size;
    const int bumps = grid_count(&puzzle->key, BUMP);
    const int holes = grid_count(&puzzle->board, HOLE);
    Traits openings = UINT32_MAX;
    for (Scan scan = scan_begin(puzzle); scan_on(&scan);) {
        if (scan_opens(&scan))
            openings &= placement_traits(scan.at, key_size, size);
    }
    return (openings == UINT32_MAX ? trait_if(true, STAYS_SHUT) : openings) |
           trait_if(key_size < size, SMALLER_KEY) | trait_if(key_size == size, SAME_SIZES) |
           trait_if(key_size > LEAST_JUDGED_LOCK, KEY_PAST_THREE) |
           trait_if(size > LEAST_JUDGED_LOCK, LOCK_PAST_THREE) |
           trait_if(size == LEAST_JUDGED_LOCK, SMALLEST_LOCK) |
           trait_if(key_size % 2 == 0, EVEN_KEY) | trait_if(key_size % 2 == 1, ODD_KEY) |
           trait_if(holes == 0, NO_HOLES) | trait_if(holes == 1, ONE_HOLE) |
           trait_if(holes > 1, SEVERAL_HOLES) | trait_if(bumps == holes, BUMPS_EQUAL_HOLES) |
           trait_if(bumps > holes, MORE_BUMPS) | trait_if(bumps == 0, NO_BUMPS) |
           trait_if(has_empty_edge(&puzzle->key), EMPTY_EDGE);
}
