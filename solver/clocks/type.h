/* Clock Hands, as the solver knows it. */
#pragma once

#include "solver/clocks/words.def"
#include "solver/puzzle/type.h"

extern const PuzzleType PUZZLE_CLOCKS;
extern const Method METHOD_CHASE, METHOD_ALGEBRA;

/* The parts of its table that have files of their own. */
extern const Example *const CLOCKS_EXAMPLES[];
extern const Judge CLOCKS_JUDGE;
extern const ClueFinder CLOCKS_CLUES;
void record_clocks_event(const Trace *trace, const Snapshot *now, Record *out);
void record_clocks_solution(const Trace *trace, const Snapshot *won, Record *out);
bool random_clocks(Rng *rng, Recipe recipe, Puzzle *out, Error *error);
