/* Our own random numbers (SplitMix64), so that a seed means the same on every system. */
#pragma once

#include "solver/base/basics.h"

typedef struct {
    uint64_t state; /* start it at the seed */
} Rng;

static inline uint64_t rng_next(Rng *rng) {
    uint64_t mixed = rng->state += UINT64_C(0x9E3779B97F4A7C15);
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94D049BB133111EB);
    return mixed ^ mixed >> 31;
}

/* From 0 to `limit` − 1. */
static inline int rng_below(Rng *rng, int limit) {
    assert(limit > 0);
    return (int)((rng_next(rng) >> 32) * (uint64_t)limit >> 32);
}

/* From `low` to `high`, both included. */
static inline int rng_between(Rng *rng, int low, int high) {
    return low + rng_below(rng, high - low + 1);
}
