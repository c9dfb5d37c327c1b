#include "solver/input/cases.h"

#include "solver/input/vocabulary.h"

/* How far apart a key and its lock may be, in grids. It keeps the time linear. */
enum { FARTHEST_PARTNER = 256 };

static bool is_binary(const Candidate *grid) {
    return grid->all.not_binary == NOWHERE;
}

static bool is_free(const Found *found, int index) {
    return index >= 0 && index < found->grids.count &&
           !role_is_named(found->grids.items[index].role);
}

static bool is_free_and_binary(const Found *found, int index) {
    return is_free(found, index) && is_binary(&found->grids.items[index]);
}

/* Where only one of a pair is named, its unnamed neighbour is the other. */
static void name_partners(Found *found) {
    Candidate *grids = found->grids.items;
    int surplus = 0; /* of keys over locks */
    for (int i = 0; i < found->grids.count; i++)
        surplus += (grids[i].role == ROLE_KEY) - (grids[i].role == ROLE_LOCK);
    for (int i = 0; i < found->grids.count && surplus != 0; i++) {
        const int side = surplus > 0 ? 1 : -1; /* a lock usually comes after its key */
        if (grids[i].role != (surplus > 0 ? ROLE_KEY : ROLE_LOCK))
            continue;
        const int partner = is_free(found, i + side) ? i + side : i - side;
        if (is_free(found, partner)) {
            grids[partner].role = surplus > 0 ? ROLE_LOCK : ROLE_KEY;
            surplus -= side;
        }
    }
}

/* The nearest with the same digits in its name, or else the nearest. */
static int find_partner(const Found *found, const bool *taken, int index) {
    const Candidate *grids = found->grids.items;
    const Role wanted = grids[index].role == ROLE_KEY ? ROLE_LOCK : ROLE_KEY;
    int nearest = NO_GRID;
    for (int i = index + 1; i < min_int(found->grids.count, index + FARTHEST_PARTNER); i++) {
        if (taken[i] || grids[i].role != wanted)
            continue;
        if (grids[i].tag == grids[index].tag)
            return i;
        nearest = nearest == NO_GRID ? i : nearest;
    }
    return nearest;
}

static bool pair_named(const Found *found, bool *taken, int index, Case *out) {
    const Candidate *grid = &found->grids.items[index];
    const int partner = find_partner(found, taken, index);
    if (partner == NO_GRID)
        return check_grid(found, grid, grid->role, index + 1) &&
               refuse(found->error, grid->role == ROLE_KEY ? E_KEY_ALONE : E_LOCK_ALONE,
                      found_line(found, grid->all.start));
    taken[partner] = true;
    *out = grid->role == ROLE_KEY ? (Case){.key = index, .board = partner}
                                  : (Case){.key = partner, .board = index};
    return true;
}

/* Whether an unnamed grid and the next are a key and a lock. */
static bool pairs_with_next(const Found *found, int index) {
    if (!is_free_and_binary(found, index) || !is_free_and_binary(found, index + 1))
        return false;
    const Candidate *next = &found->grids.items[index + 1];
    if (next->follows_closely)
        return true;
    const bool next_has_partner = is_free_and_binary(found, index + 2) && next[1].follows_closely;
    return !next_has_partner && next->role != ROLE_ARGUMENT;
}

static bool pair_unnamed(const Found *found, bool *taken, int index, Case *out) {
    const Candidate *grid = &found->grids.items[index];
    if (pairs_with_next(found, index)) {
        taken[index + 1] = true;
        *out = (Case){index, index + 1, grid->height > grid[1].height ? DOUBT_SWAPPED : DOUBT_NONE};
        return true;
    }
    /* Left over after a pair: any two of the three could be the key and the lock. */
    if (is_binary(grid) && grid->flaw == FLAW_NONE && index >= 2 && taken[index - 1] &&
        pairs_with_next(found, index - 1) && !grid[-1].follows_closely == !grid->follows_closely)
        return refuse(found->error, E_ODD_GRID, found_line(found, grid->all.start));
    const bool looks_paired =
        grid->role == ROLE_ARGUMENT && is_free(found, index + 1) && grid[1].follows_closely;
    *out = (Case){NO_GRID, index, looks_paired ? DOUBT_NOT_A_LOCK : DOUBT_NONE};
    return true;
}

static bool check_case(const Found *found, Case made) {
    const Candidate *grids = found->grids.items;
    if (made.key == NO_GRID)
        return check_grid(found, &grids[made.board], ROLE_CLOCKS, made.board + 1);
    return check_grid(found, &grids[made.key], ROLE_KEY, made.key + 1) &&
           check_grid(found, &grids[made.board], ROLE_LOCK, made.board + 1);
}

bool make_cases(Found *found, Cases *cases) {
    if (found->grids.count == 0)
        return refuse(found->error, E_NO_GRID);
    bool *taken = calloc((size_t)found->grids.count, sizeof *taken);
    if (!taken)
        return found_run_out(found);
    name_partners(found);

    bool fine = true;
    for (int i = 0; fine && i < found->grids.count; i++) {
        const Role role = found->grids.items[i].role;
        Case made = {.key = NO_GRID, .board = i};
        if (taken[i])
            continue;
        if (role == ROLE_KEY || role == ROLE_LOCK)
            fine = pair_named(found, taken, i, &made);
        else if (role != ROLE_CLOCKS)
            fine = pair_unnamed(found, taken, i, &made);
        fine = fine && check_case(found, made) &&
               (list_push(&cases->list, made) || found_run_out(found));
    }
    free(taken);
    return fine;
}
