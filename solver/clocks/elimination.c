#include "solver/clocks/elimination.h"

void equations_apply(Equations *equations, Operation operation) {
    Quarters *row = &equations->rows[operation.equation];
    Quarters *other = &equations->rows[operation.other];
    if (operation.event == EVENT_SWAP) {
        const Quarters held = *row;
        *row = *other;
        *other = held;
    } else if (operation.event == EVENT_SCALE) {
        *row = quarters_times(*row, operation.factor);
    } else {
        *row = quarters_subtract(*row, *other, operation.factor);
    }
}

System equations_unpack(const Equations *equations) {
    System system = {0};
    for (int i = 0; i < equations->size; i++) {
        system.factors.rows[i] = quarters_unpack(equations->rows[i], equations->size);
        system.targets.at[i] = (uint8_t)quarters_at(equations->rows[i], equations->size);
    }
    return system;
}

static void operate(Elimination *work, EventKind event, int equation, int other, int factor,
                    int column) {
    const Operation operation = {(uint8_t)event, (uint8_t)equation, (uint8_t)other, (uint8_t)factor,
                                 (uint8_t)column};
    work->operations[work->operation_count++] = operation;
    equations_apply(&work->reduced, operation);
}

static int factor_at(const Elimination *work, int equation, int column) {
    return quarters_at(work->reduced.rows[equation], column);
}

/* Takes a pivot of `pivot`, 1 or 2, in this column if an unused equation offers one. */
static void take_pivot(Elimination *work, int column, int pivot) {
    const int size = work->reduced.size;
    const int place = work->pivots;
    int found = place;
    while (found < size && !(factor_at(work, found, column) & pivot))
        found++;
    if (found == size)
        return;

    if (found != place)
        operate(work, EVENT_SWAP, place, found, 0, column);
    if (factor_at(work, place, column) == 3) /* 3 × 3 = 9 = 1 */
        operate(work, EVENT_SCALE, place, place, 3, column);
    /* A 2 cannot clear an odd factor, so it leaves the equations with a pivot of 1 alone. */
    for (int i = pivot == 1 ? 0 : work->odd_pivots; i < size; i++) {
        const int factor = factor_at(work, i, column) / pivot;
        if (i != place && factor != 0)
            operate(work, EVENT_SUBTRACT, i, place, factor, column);
    }
    work->pivot_columns[work->pivots++] = column;
}

static int find_contradiction(const Elimination *work) {
    const int size = work->reduced.size;
    for (int i = work->pivots; i < size; i++) {
        if (factor_at(work, i, size) != 0)
            return i;
    }
    for (int i = work->odd_pivots; i < work->pivots; i++) {
        if (factor_at(work, i, size) % 2 != 0)
            return i;
    }
    return -1;
}

void eliminate(const Equations *equations, Elimination *out) {
    out->reduced = *equations;
    out->odd_pivots = out->pivots = out->operation_count = 0;
    /* 2 has no inverse, so it waits until no odd factor is left. */
    for (int column = 0; column < equations->size; column++)
        take_pivot(out, column, 1);
    out->odd_pivots = out->pivots;
    for (int column = 0; column < equations->size; column++)
        take_pivot(out, column, 2);
    out->contradiction = find_contradiction(out);
}
