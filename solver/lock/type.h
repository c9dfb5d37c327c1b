/* Lock and Key, as the solver knows it. */
#pragma once

#include "solver/lock/words.def"
#include "solver/puzzle/type.h"

extern const PuzzleType PUZZLE_LOCK;
extern const Method METHOD_OFFSETS, METHOD_PADDED, METHOD_BITMASK;

/* The parts of its table that have files of their own. */
extern const Example *const LOCK_EXAMPLES[];
extern const Judge LOCK_JUDGE;
extern const ClueFinder LOCK_CLUES;
void record_lock_event(const Trace *trace, const Snapshot *now, Record *out);
void record_lock_solution(const Trace *trace, const Snapshot *won, Record *out);
bool random_lock(Rng *rng, Recipe recipe, Puzzle *out, Error *error);
