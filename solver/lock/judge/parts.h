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

/* A key with so many bumps in 100 cells, and a lock with a hole under each of them. */
Puzzle lock_cut_at(Rng *rng, int key_size, int size, int bumps, Placement at);
void make_small_lock(Rng *rng, int index, Puzzle *out);
enum { LARGE_LOCKS = 30 };
void make_large_lock(Rng *rng, int index, Puzzle *out);

extern const Mistake LOCK_MISTAKES[];
Slip show_lock(const Puzzle *puzzle);

extern const Wording *const LOCK_TRAIT_WORDS[];
Traits lock_traits(const Puzzle *puzzle);
bool suspect_glued_digits(const Puzzle *failed, Puzzle *control, Phrase remark[LANGUAGE_COUNT]);

extern const MapType PLACEMENTS_MAP, NEAR_MISSES_MAP;

/* A pattern for each panel, and then for each depth along each edge. */
enum { PANEL_PATTERNS = 4, DEEPEST_EDGE = 10, LOCK_PATTERNS = PANEL_PATTERNS + 4 * DEEPEST_EDGE };
bool covers_lock_square(const CaseMap *map, int pattern, Square square);
/* `around_lines` takes words such as "the last row", and `sentence` the list of all that is named.
 */
Phrase describe_lock_patterns(const CaseMap *map, Patterns patterns, const Wording *sentence,
                              const Wording *around_lines, Language language);
