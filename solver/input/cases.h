/* From the grids that were found to puzzles: which count, which go together, and what is wrong. */
#pragma once

#include "solver/input/found.h"

enum { NO_GRID = -1 };

typedef enum {
    DOUBT_NONE,
    DOUBT_SWAPPED,    /* the unnamed key is larger than its lock */
    DOUBT_NOT_A_LOCK, /* listed like a key and a lock, but not all 0 and 1 */
} Doubt;

typedef struct {
    int key, board; /* indices of grids; clocks have no key */
    Doubt doubt;
} Case;

typedef struct {
    LIST(Case) list;
    int passed_over_line; /* of a good grid that was left out because others are named; or 0 */
} Cases;

/* Drops the grids that are not part of any puzzle. False if what is left is too little to keep
 * the comments from being read instead. */
bool sift_grids(Found *found, Cases *cases);
bool make_cases(Found *found, Cases *cases);

/* Refuses a grid that is flawed, or does not suit its role. `number` counts the grids from 1. */
bool check_grid(const Found *found, const Candidate *grid, Role role, int number);
