/* Locks that find slips. A random lock hardly ever opens, and so shows next to nothing: these open
 * in few ways, at the ends of the range, or all but open. */
#include "solver/lock/judge/parts.h"

typedef enum { FIRST, LAST, EITHER_END, INSIDE, ANYWHERE } Reach;

enum { EMPTY = 0, SPARSE = 15, HALF = 50, DENSE = 80, SOLID = 100 }; /* bumps in 100 cells */

typedef struct {
    int key_size, size;
    int bumps;
    Reach row, col;
} Cut;

static void scatter_bumps(Rng *rng, Grid *grid, int size, int bumps) {
    *grid = (Grid){.size = size};
    for (int i = 0; i < size * size; i++)
        grid->cells[i / size][i % size] = rng_below(rng, SOLID) < bumps ? BUMP : HOLE;
}

static uint8_t *any_cell(Rng *rng, Grid *grid) {
    const int index = rng_below(rng, grid->size * grid->size);
    return &grid->cells[index / grid->size][index % grid->size];
}

static int pick_offset(Rng *rng, Cut cut, Reach reach) {
    if (reach == EITHER_END)
        reach = rng_below(rng, 2) ? FIRST : LAST;
    if (reach == INSIDE)
        return rng_between(rng, 0, cut.size - cut.key_size);
    if (reach == ANYWHERE)
        return rng_between(rng, 1 - cut.key_size, cut.size - 1);
    return reach == FIRST ? 1 - cut.key_size : cut.size - 1;
}

Puzzle lock_cut_at(Rng *rng, int key_size, int size, int bumps, Placement at) {
    Puzzle puzzle = {.type = &PUZZLE_LOCK};
    scatter_bumps(rng, &puzzle.key, key_size, bumps);
    scatter_bumps(rng, &puzzle.board, size, SOLID);
    for (int i = 0; i < size * size; i++) {
        const Cell cell = {i / size, i % size};
        Cell over;
        if (key_cell_over(&puzzle.key, at, cell, &over) &&
            puzzle.key.cells[over.row][over.col] == BUMP)
            puzzle.board.cells[cell.row][cell.col] = HOLE;
    }
    return puzzle;
}

static void cut_once(Rng *rng, Cut cut, Puzzle *out) {
    Placement at = {.rotation = rng_below(rng, ROTATIONS)};
    at.row = pick_offset(rng, cut, cut.row);
    at.col = pick_offset(rng, cut, cut.col);
    *out = lock_cut_at(rng, cut.key_size, cut.size, cut.bumps, at);
}

/* Of a few, the lock that opens in the fewest ways: every other way hides a slip. */
static void cut_tightly(Rng *rng, Cut cut, Puzzle *out) {
    enum { TRIES = 4 };
    Puzzle puzzle = *out;
    int fewest = INT32_MAX;
    for (int tries = 0; tries < TRIES && fewest > 1;) {
        cut_once(rng, cut, &puzzle);
        if (grid_count(&puzzle.board, HOLE) == 0)
            continue;
        tries++;
        const int openings = count_openings(&puzzle);
        if (openings < fewest) {
            fewest = openings;
            *out = puzzle;
        }
    }
}

static void cut_at_a_row_end(Rng *rng, Cut cut, Puzzle *out) {
    cut.row = EITHER_END;
    cut_tightly(rng, cut, out);
}

static void cut_at_a_col_end(Rng *rng, Cut cut, Puzzle *out) {
    cut.col = EITHER_END;
    cut_tightly(rng, cut, out);
}

static void cut_at_a_corner(Rng *rng, Cut cut, Puzzle *out) {
    cut_tightly(rng, (Cut){cut.key_size, cut.size, DENSE, EITHER_END, EITHER_END}, out);
}

static void cut_inside(Rng *rng, Cut cut, Puzzle *out) {
    cut.row = cut.col = INSIDE;
    cut_tightly(rng, cut, out);
}

static void cut_mirrored(Rng *rng, Cut cut, Puzzle *out) {
    (rng_below(rng, 2) ? cut_inside : cut_tightly)(rng, cut, out);
    out->key = key_transposed(&out->key);
}

static void miss_by_a_cell(Rng *rng, Cut cut, Puzzle *out) {
    cut_tightly(rng, cut, out);
    *any_cell(rng, rng_below(rng, 3) ? &out->board : &out->key) ^= 1;
}

/* The holes are still as many as the bumps. */
static void move_a_hole(Rng *rng, Cut cut, Puzzle *out) {
    cut_inside(rng, cut, out);
    uint8_t *from = any_cell(rng, &out->board);
    while (*from != HOLE)
        from = any_cell(rng, &out->board);
    uint8_t *to = any_cell(rng, &out->board);
    *from = *to;
    *to = HOLE;
}

static void drill_a_hole_or_two(Rng *rng, Cut cut, Puzzle *out) {
    scatter_bumps(rng, &out->key, cut.key_size, cut.bumps);
    scatter_bumps(rng, &out->board, cut.size, SOLID);
    for (int holes = rng_between(rng, 1, 2); holes > 0; holes--)
        *any_cell(rng, &out->board) = HOLE;
}

/* A key of a few bumps has empty edges, which some programs crop. */
static void drill_for_a_bare_key(Rng *rng, Cut cut, Puzzle *out) {
    cut.bumps = EMPTY;
    drill_a_hole_or_two(rng, cut, out);
    for (int bumps = rng_between(rng, 1, 3); bumps > 0; bumps--)
        *any_cell(rng, &out->key) = BUMP;
}

static void scatter_both(Rng *rng, Cut cut, Puzzle *out) {
    static const int EXTREMES[] = {EMPTY, HALF, SOLID, SOLID};
    scatter_bumps(rng, &out->key, cut.key_size, EXTREMES[rng_below(rng, COUNT_OF(EXTREMES))]);
    scatter_bumps(rng, &out->board, cut.size, EXTREMES[rng_below(rng, COUNT_OF(EXTREMES))]);
}

/* The rest are for slips that show only where a row or a column has two digits. */
static void set_pair(Rng *rng, Cut cut, const Cell bumps[2], const Cell holes[2], Puzzle *out) {
    scatter_bumps(rng, &out->key, cut.key_size, EMPTY);
    scatter_bumps(rng, &out->board, cut.size, SOLID);
    for (int i = 0; i < 2; i++) {
        out->key.cells[bumps[i].row][bumps[i].col] = BUMP;
        out->board.cells[holes[i].row][holes[i].col] = HOLE;
    }
}

static const Cell SIDE_BY_SIDE[] = {{1, 0}, {1, 1}}, BOTH_111[] = {{1, 11}, {11, 1}};

/* One bump fills both holes, if their digits are run together. */
static void glue_two_holes(Rng *rng, Cut cut, Puzzle *out) {
    set_pair(rng, cut, (const Cell[]){{1, 1}, {1, 1}}, BOTH_111, out);
}

/* It would open if the first hole were at (11, 1). */
static void glue_a_hole_to_a_bump(Rng *rng, Cut cut, Puzzle *out) {
    set_pair(rng, cut, SIDE_BY_SIDE, (const Cell[]){{1, 11}, {11, 2}}, out);
}

/* It opens, but only for a program that counts two holes. */
static void fill_two_glued_holes(Rng *rng, Cut cut, Puzzle *out) {
    set_pair(rng, cut, BOTH_111, BOTH_111, out);
}

/* As row × 10 + column, the first hole is (1, 0), beside the second. */
static void wrap_at_ten(Rng *rng, Cut cut, Puzzle *out) {
    set_pair(rng, cut, SIDE_BY_SIDE, (const Cell[]){{0, 10}, {1, 1}}, out);
}

/* Sorted as text, 10 comes before 9. */
static void cut_across_ten(Rng *rng, Cut cut, Puzzle *out) {
    do
        *out = lock_cut_at(rng, cut.key_size, cut.size, cut.bumps,
                           (Placement){rng_below(rng, ROTATIONS), 8, 8});
    while (out->board.cells[9][8] == BUMP || out->board.cells[10][10] == BUMP);
}

typedef void Maker(Rng *rng, Cut cut, Puzzle *out);

void make_small_lock(Rng *rng, int index, Puzzle *out) {
    static Maker *const MAKERS[] = {
        cut_tightly,          drill_a_hole_or_two, cut_at_a_row_end, cut_mirrored, cut_at_a_corner,
        miss_by_a_cell,       cut_at_a_col_end,    cut_inside,       scatter_both, move_a_hole,
        drill_for_a_bare_key, drill_a_hole_or_two, miss_by_a_cell,
    };
    static const int SIZES[][2] = {{3, 3}, {3, 3}, {3, 3}, {3, 3}, {3, 3}, {3, 3}, {3, 4},
                                   {3, 4}, {3, 4}, {3, 4}, {4, 4}, {4, 4}, {4, 4}, {3, 5},
                                   {3, 5}, {4, 5}, {5, 5}, {3, 6}, {4, 6}, {5, 6}, {3, 7}};
    static const int BUMPS[] = {SPARSE, SPARSE, HALF, HALF, HALF, DENSE, DENSE, SOLID};
    const int *sizes = SIZES[rng_below(rng, COUNT_OF(SIZES))];
    const Cut cut = {sizes[0], sizes[1], BUMPS[rng_below(rng, COUNT_OF(BUMPS))], ANYWHERE,
                     ANYWHERE};
    MAKERS[index % COUNT_OF(MAKERS)](rng, cut, out);
}

void make_large_lock(Rng *rng, int index, Puzzle *out) {
    static const struct {
        Maker *make;
        Cut cut;
    } LARGE[LARGE_LOCKS] = {
        {cut_tightly, {6, 6, HALF, INSIDE, INSIDE}},
        {cut_tightly, {7, 7, HALF, INSIDE, INSIDE}},
        {cut_mirrored, {6, 7, HALF, ANYWHERE, ANYWHERE}},
        {cut_tightly, {3, 8, SOLID, LAST, FIRST}},
        {cut_tightly, {8, 8, HALF, ANYWHERE, LAST}},
        {miss_by_a_cell, {7, 8, HALF, INSIDE, INSIDE}},
        {cut_tightly, {4, 9, SOLID, FIRST, LAST}},
        {cut_tightly, {9, 9, HALF, FIRST, ANYWHERE}},
        {drill_a_hole_or_two, {5, 10, DENSE, ANYWHERE, ANYWHERE}},
        {cut_tightly, {3, 10, SOLID, LAST, LAST}},
        {cut_tightly, {10, 11, HALF, ANYWHERE, ANYWHERE}},
        {wrap_at_ten, {.key_size = 3, .size = 11}},
        {glue_two_holes, {.key_size = 3, .size = 12}},
        {glue_a_hole_to_a_bump, {.key_size = 3, .size = 12}},
        {fill_two_glued_holes, {.key_size = 12, .size = 12}},
        {cut_across_ten, {.key_size = 3, .size = 12, .bumps = HALF}},
        {cut_across_ten, {.key_size = 4, .size = 12, .bumps = HALF}},
        {move_a_hole, {6, 12, SPARSE, INSIDE, INSIDE}},
        {cut_tightly, {12, 13, HALF, INSIDE, FIRST}},
        {cut_tightly, {5, 14, HALF, INSIDE, INSIDE}},
        {cut_tightly, {15, 16, HALF, LAST, INSIDE}},
        {cut_tightly, {17, 17, HALF, INSIDE, INSIDE}},
        {cut_tightly, {3, 20, SOLID, LAST, LAST}},
        {cut_tightly, {11, 20, DENSE, FIRST, INSIDE}},
        {miss_by_a_cell, {4, 20, HALF, INSIDE, INSIDE}},
        {cut_tightly, {19, 20, HALF, INSIDE, LAST}},
        {miss_by_a_cell, {20, 20, HALF, INSIDE, INSIDE}},
        {cut_tightly, {20, 20, HALF, INSIDE, INSIDE}},
        {cut_tightly, {20, 20, SOLID, FIRST, FIRST}},
        {cut_tightly, {20, 20, SOLID, LAST, LAST}},
    };
    LARGE[index].make(rng, LARGE[index].cut, out);
}
