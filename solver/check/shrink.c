#include "solver/check/explain.h"

#include <stdlib.h>

static int count_filled(const Puzzle *puzzle) {
    int count = 0;
    for (const GridKind *const *kind = puzzle->type->grids; *kind; kind++) {
        const Grid *grid = grid_in(puzzle, *kind);
        count += grid->size * grid->size - grid_count(grid, (*kind)->blank);
    }
    return count;
}

/* A board that asks for nothing shows least, and is often a special case of its own. */
static bool is_blank(const Puzzle *puzzle) {
    const GridKind *const *kind = puzzle->type->grids;
    while ((*kind)->is_key)
        kind++;
    return grid_count(&puzzle->board, (*kind)->blank) == puzzle->board.size * puzzle->board.size;
}

bool is_simpler(const Puzzle *a, const Puzzle *b) {
    if (is_blank(a) != is_blank(b))
        return is_blank(b);
    if (a->board.size != b->board.size)
        return a->board.size < b->board.size;
    if (a->key.size != b->key.size)
        return a->key.size < b->key.size;
    return count_filled(a) < count_filled(b);
}

static bool fails_alike(const Trial *trial, const void *failure) {
    return trial_verdict(trial) == trial_verdict(failure) &&
           trial->result.kind == ((const Trial *)failure)->result.kind;
}

enum { CANDIDATES = MAX_THREADS };

typedef struct {
    int count;
    Trial trials[CANDIDATES];
    int steps[CANDIDATES]; /* that made each */
} Candidates;

/* What the steps from `step` on make of a puzzle. Returns the first step that was not taken. */
static int gather(const Puzzle *puzzle, int step, Candidates *out) {
    const Judge *judge = puzzle->type->judge;
    for (out->count = 0; out->count < CANDIDATES && step < judge->count_steps(puzzle); step++) {
        Puzzle simpler = *puzzle;
        judge->simplify(&simpler, step);
        bool is_new = !puzzle_equal(&simpler, puzzle);
        for (int i = 0; is_new && i < out->count; i++)
            is_new = !puzzle_equal(&simpler, &out->trials[i].puzzle);
        if (is_new && is_blank(&simpler) == is_blank(puzzle) && judge->counts(&simpler)) {
            out->steps[out->count] = step;
            out->trials[out->count++] = trial_of(simpler);
        }
    }
    return step;
}

/* A smaller size starts the steps again at once. Other gains wait for the end of the round. */
static bool shrink_with(Runner *runner, Trial *failure, Candidates *candidates) {
    const double deadline = steady_seconds() + SHRINKING_SECONDS;
    for (bool has_gained = true; has_gained;) {
        has_gained = false;
        for (int step = 0; step < failure->puzzle.type->judge->count_steps(&failure->puzzle);) {
            step = gather(&failure->puzzle, step, candidates);
            const int end = runner_run(runner, (Batch){candidates->trials, candidates->count,
                                                       fails_alike, failure, .deadline = deadline});
            if (end == candidates->count)
                continue;
            const Trial *found = &candidates->trials[end];
            if (found->result.kind == RESULT_NONE)
                return false;
            const bool is_smaller = found->puzzle.board.size < failure->puzzle.board.size ||
                                    found->puzzle.key.size < failure->puzzle.key.size;
            step = is_smaller ? 0 : candidates->steps[end];
            has_gained = !is_smaller;
            *failure = *found;
        }
    }
    return true;
}

bool shrink(Runner *runner, Trial *failure) {
    Candidates *candidates = malloc(sizeof *candidates);
    const bool is_done = candidates && shrink_with(runner, failure, candidates);
    free(candidates);
    return is_done;
}
