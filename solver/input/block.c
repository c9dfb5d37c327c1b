#include "solver/input/found.h"

/* How many grids ahead a run of rows is measured. It keeps the time linear. */
enum { LONGEST_RUN = 64 };

typedef struct {
    Found *found;
    const BlockRow *rows;
    int count;
} Block;

static int width_at(const Block *block, int index) {
    return index < block->count ? block->rows[index].row.width : 0;
}

/* How many rows from this one on are as wide as it. */
static int run_from(const Block *block, int first) {
    const int width = width_at(block, first);
    int end = first;
    while (width_at(block, end) == width && (end - first) / LONGEST_RUN < width)
        end++;
    return end - first;
}

static bool gives_size(const Block *block, int index) {
    const int below = width_at(block, index + 1);
    return below > 0 &&
           (block->rows[index].sizes[0] == below || block->rows[index].sizes[1] == below);
}

static void add_grid(const Block *block, int first, int count, Flaw flaw) {
    Row *rows = malloc((size_t)count * sizeof *rows);
    if (!rows) {
        found_run_out(block->found);
        return;
    }
    for (int i = 0; i < count; i++)
        rows[i] = block->rows[first + i].row;
    Candidate grid = grid_of_rows(rows, count);
    free(rows);
    if (flaw != FLAW_NONE) {
        grid.flaw = flaw;
        grid.flaw_number = width_at(block, first + 1);
    }
    found_add_grid(block->found, grid);
}

/* Empty rows may fall inside a grid, unless they suggest that the grids divide elsewhere. */
static bool gaps_allow_squares(const Block *block, int first, int count) {
    const int width = width_at(block, first);
    bool gap_inside = false;
    bool gap_at_every_seam = true;
    for (int i = 1; i < count; i++) {
        if (i % width != 0)
            gap_inside |= block->rows[first + i].after_gap;
        else
            gap_at_every_seam &= block->rows[first + i].after_gap;
    }
    return !gap_inside || gap_at_every_seam;
}

/* What is left makes no square. The rows up to the next gap are kept as one grid, for the error. */
static int take_flawed(const Block *block, int first) {
    int count = 1;
    while (first + count < block->count && (!block->rows[first + count].after_gap || count == 1))
        count++;
    if (count == width_at(block, first) && count == run_from(block, first))
        add_grid(block, first, count, FLAW_NONE);
    else
        add_grid(block, first, count, count == 1 ? FLAW_NOT_SQUARE : FLAW_NONE);
    return count;
}

/* A number alone: a size, a count of cases, or a grid of one cell. Returns the rows used. */
static int take_lone_number(const Block *block, int index) {
    const int value = block->rows[index].sizes[0];
    const int below = width_at(block, index + 1);
    const bool is_joined = below > 0 && !block->rows[index + 1].after_gap;
    if (value == 1 && below == 1 && block->count == 2 && is_joined &&
        block->rows[1].row.largest <= 1) {
        add_grid(block, 0, 2, FLAW_AMBIGUOUS);
        return 2;
    }
    if (gives_size(block, index) && (value > 1 || is_joined))
        return 1;
    if (index == 0 && value > 0 && is_joined && gives_size(block, 1) &&
        (below == 1 || run_from(block, 1) % below != 0))
        return 1;
    if (value > 1 && below > 1 && is_joined) {
        const int count = 1 + run_from(block, index + 1);
        add_grid(block, index, count, count == below ? FLAW_NONE : FLAW_WRONG_SIZE);
        return count;
    }
    add_grid(block, index, 1, FLAW_NONE);
    return 1;
}

/* Returns the rows used. */
static int take_rows(const Block *block, int first) {
    const int width = width_at(block, first);
    if (width == 1)
        return take_lone_number(block, first);
    int run = run_from(block, first);
    if (run % width != 0 && gives_size(block, first) && (run == 1 || run % width == 1))
        return 1;
    if (run % width == 1 && run > 1 && gives_size(block, first + run - 1))
        run--;
    if (run % width != 0 || !gaps_allow_squares(block, first, run))
        return take_flawed(block, first);
    for (int i = 0; i < run && !block->found->failed; i += width)
        add_grid(block, first + i, width, FLAW_NONE);
    return run;
}

void cut_block(Found *found, const BlockRow *rows, int count) {
    const Block block = {found, rows, count};
    for (int first = 0; first < count && !found->failed;) {
        const int grids = found->grids.count;
        first += take_rows(&block, first);
        /* One flaw is enough, and looking for more could take quadratic time. */
        if (found->grids.count > grids && found->grids.items[grids].flaw != FLAW_NONE)
            break;
    }
}
