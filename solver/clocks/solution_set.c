#include "solver/clocks/solution_set.h"

/* Sets the pivots' unknowns so that every equation holds, with its target or with 0. */
static Quarters substitute(const Elimination *done, Quarters unknowns, bool with_targets) {
    const int size = done->reduced.size;
    for (int i = done->pivots - 1; i >= 0; i--) {
        const Quarters equation = done->reduced.rows[i];
        int missing = with_targets ? quarters_at(equation, size) : 0;
        for (int col = 0; col < size; col++)
            missing -= quarters_at(equation, col) * quarters_at(unknowns, col);
        const int value = i < done->odd_pivots ? mod4(missing) : mod4(missing) / 2;
        unknowns = quarters_add(unknowns, quarters_single(done->pivot_columns[i], value));
    }
    return unknowns;
}

/* One change for each unknown that is free, or half free behind a pivot of 2. */
static int list_changes(const Elimination *done, Quarters *changes) {
    int count = 0;
    for (int col = 0; col < done->reduced.size; col++) {
        int pivot = 0;
        while (pivot < done->pivots && done->pivot_columns[pivot] != col)
            pivot++;
        if (pivot >= done->odd_pivots)
            changes[count++] =
                substitute(done, quarters_single(col, pivot < done->pivots ? 2 : 1), false);
    }
    return count;
}

/* Takes the change that leads in this column out of the pool, and clears the column in the rest.
 * Twice a change that leads with 2 still matters further right, so that stays (Howell's form). */
static bool take_freedom(Quarters *pool, int count, int column, int lead, Freedom *out) {
    int found = 0;
    while (found < count && !(quarters_at(pool[found], column) & lead))
        found++;
    if (found == count)
        return false;
    Quarters change = pool[found];
    if (quarters_at(change, column) == 3)
        change = quarters_times(change, 3);
    for (int i = 0; i < count; i++)
        pool[i] = quarters_subtract(pool[i], change, quarters_at(pool[i], column) / lead);
    pool[found] = quarters_times(change, QUARTERS / lead);
    *out = (Freedom){.change = change, .column = column, .bits = lead == 1 ? 2 : 1};
    return true;
}

void solution_set_make(const Elimination *elimination, SolutionSet *out) {
    out->count = elimination->contradiction < 0;
    out->freedom_count = 0;
    if (out->count == 0)
        return;
    out->any = substitute(elimination, (Quarters){0, 0}, true);

    Quarters pool[MAX_CLOCKS_SIZE];
    const int count = list_changes(elimination, pool);
    for (int col = 0; col < elimination->reduced.size; col++) {
        Freedom *next = &out->freedoms[out->freedom_count];
        if (take_freedom(pool, count, col, 1, next) || take_freedom(pool, count, col, 2, next)) {
            out->count <<= next->bits;
            out->freedom_count++;
        }
    }
}

Quarters solution_set_at(const SolutionSet *set, int64_t rank) {
    Quarters top_row = set->any;
    int64_t weight = set->count;
    for (int i = 0; i < set->freedom_count; i++) {
        const Freedom *freedom = &set->freedoms[i];
        weight >>= freedom->bits;
        const int wanted = (int)(rank / weight);
        const int present = quarters_at(top_row, freedom->column) >> (2 - freedom->bits);
        top_row = quarters_subtract(top_row, freedom->change, present - wanted);
        rank %= weight;
    }
    return top_row;
}

int64_t solution_set_rank(const SolutionSet *set, Quarters top_row) {
    if (set->count == 0)
        return -1;
    int64_t rank = 0;
    for (int i = 0; i < set->freedom_count; i++) {
        const Freedom *freedom = &set->freedoms[i];
        rank = rank << freedom->bits | quarters_at(top_row, freedom->column) >> (2 - freedom->bits);
    }
    const Quarters found = solution_set_at(set, rank);
    return found.ones == top_row.ones && found.twos == top_row.twos ? rank : -1;
}
