/* A source file holds other literals beside its puzzles. These rules pass over them. */
#include "solver/input/cases.h"
#include "solver/input/vocabulary.h"

typedef struct {
    int keys, locks, claimed; /* claimed: named as part of a puzzle, or handed to the solver */
    int sound, wide, bracketed;
} Tally;

static bool is_sound(const Candidate *grid) {
    return grid->flaw == FLAW_NONE && grid->all.not_quarter == NOWHERE;
}

static bool is_claimed(const Candidate *grid) {
    return role_is_named(grid->role) || grid->role == ROLE_ARGUMENT;
}

static bool is_narrow(const Candidate *grid) {
    return min_int(grid->height, grid->all.width) <= 2;
}

static bool is_direction_table(const Candidate *grid) {
    return grid->has_negative && is_narrow(grid) &&
           (grid->flaw == FLAW_NOT_SQUARE ||
            (grid->flaw == FLAW_NONE && grid->role == ROLE_VARIABLE));
}

static Tally tally(const Found *found) {
    Tally all = {0};
    for (int i = 0; i < found->grids.count; i++) {
        const Candidate *grid = &found->grids.items[i];
        if (grid->role == ROLE_ASIDE)
            continue;
        all.keys += grid->role == ROLE_KEY;
        all.locks += grid->role == ROLE_LOCK;
        all.claimed += is_claimed(grid) && (grid->is_bracketed || is_sound(grid));
        all.sound += is_sound(grid);
        all.wide += grid->height > 1;
        all.bracketed += grid->is_bracketed && is_sound(grid);
    }
    return all;
}

/* A number alone beside real grids is a count or an answer, unless it makes a key and a lock. */
static bool is_stray_number(const Found *found, int index, Tally all) {
    const Candidate *grids = found->grids.items;
    if (grids[index].height > 1 || grids[index].is_bracketed || all.wide + all.bracketed == 0)
        return false;
    return found->grids.count != 2 || all.bracketed > 0 || grids[0].all.not_binary != NOWHERE ||
           grids[1].all.not_binary != NOWHERE || grids[index].flaw != FLAW_NONE;
}

static bool counts(const Found *found, int index, Tally all) {
    const Candidate *grid = &found->grids.items[index];
    if (grid->role == ROLE_ASIDE)
        return false;
    if (is_claimed(grid) && (grid->is_bracketed || grid->height > 1 || all.bracketed == 0))
        return true;
    if (is_direction_table(grid) || is_stray_number(found, index, all))
        return false;
    if (grid->role == ROLE_VARIABLE && all.claimed > 0 && all.keys == all.locks)
        return false;
    if (is_sound(grid) || all.sound == 0)
        return true;
    if (!grid->is_bracketed)
        return all.bracketed == 0;
    const bool has_partner =
        grid->follows_closely || (index + 1 < found->grids.count && grid[1].follows_closely);
    const bool is_table =
        grid->flaw == FLAW_NOT_SQUARE && is_narrow(grid) &&
        (grid->all.width <= 2 || grid->height == 1 || grid->role == ROLE_VARIABLE);
    const bool is_expression =
        grid->flaw == FLAW_NOT_A_NUMBER && is_narrow(grid) && all.claimed > 0;
    return has_partner || !(is_table || is_expression);
}

bool sift_grids(Found *found, Cases *cases) {
    const Tally all = tally(found);
    const int count = found->grids.count;
    for (int i = 0; i < count; i++) {
        Candidate *grid = &found->grids.items[i];
        if (counts(found, i, all))
            continue;
        if (grid->role == ROLE_VARIABLE && is_sound(grid) && grid->height > 2 &&
            !cases->passed_over_line)
            cases->passed_over_line = found_line(found, grid->all.start);
        grid->role = ROLE_ASIDE;
    }
    bool holds_grid = false;
    found->grids.count = 0;
    for (int i = 0; i < count; i++) {
        const Candidate grid = found->grids.items[i];
        if (grid.role == ROLE_ASIDE)
            continue;
        const bool is_table = grid.flaw != FLAW_NONE && is_narrow(&grid) && !is_claimed(&grid);
        holds_grid |= !is_table && (grid.height > 1 || grid.is_bracketed);
        found->grids.items[found->grids.count++] = grid;
    }
    return holds_grid;
}
