/* What the files of the lock's Judge share. */
#pragma once

#include "solver/lock/judge/words.def"
#include "solver/lock/rules.h"
#include "solver/lock/type.h"
#include "solver/puzzle/judge.h"

enum { LEAST_JUDGED_LOCK = 3, MOST_JUDGED_LOCK = 20 };

/* Goes over every placement that touches the lock, in the order of `offsets`:
 * for (Scan scan = scan_begin(puzzle); scan_on(&scan);) */
typedef struct {
    const Puzzle *puzzle;
    uint8_t keys[ROTATIONS][MOST_JUDGED_LOCK][MOST_JUDGED_LOCK];
    int holes, visited;
    Placement at;
    int clashes, gaps; /* under the key */
    int unfilled;      /* anywhere, so the gaps are among them */
} Scan;

Scan scan_begin(const Puzzle *puzzle);
bool scan_on(Scan *scan);

static inline bool scan_opens(const Scan *scan) {
    return scan->clashes == 0 && scan->unfilled == 0;
}

int count_openings(const Puzzle *puzzle);
/* The cell of the unturned key that lies over a cell of the lock. False if none does. */
bool key_cell_over(const Grid *key, Placement at, Cell cell, Cell *out);
Grid key_transposed(const Grid *key);

void make_small_lock(Rng *rng, int index, Puzzle *out);
enum { LARGE_LOCKS = 24 };
void make_large_lock(Rng *rng, int index, Puzzle *out);

extern const Mistake LOCK_MISTAKES[];
Slip show_lock(const Puzzle *puzzle, Answer wrong_answer);

extern const Wording *const LOCK_TRAIT_WORDS[];
Traits lock_traits(const Puzzle *puzzle);
