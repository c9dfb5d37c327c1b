#include "tests/support/puzzles.h"

#include "solver/base/path.h"
#include "solver/input/reader.h"
#include "solver/lock/type.h"
#include "solver/run/run.h"

Puzzle puzzle_named(const char *example) {
    Error error;
    Puzzle puzzle;
    assert_true(example_puzzle(example_find(example, &error), &puzzle, &error));
    return puzzle;
}

Puzzle puzzle_from(const char *text) {
    Error error;
    SavedPuzzle saved;
    if (!read_first_puzzle(text, &saved, &error))
        fail_msg("%s", error.message[LANGUAGE_EN].text);
    return saved.puzzle;
}

Puzzle puzzle_of_size(Rng *rng, const PuzzleType *type, int size, int key_size) {
    Error error;
    Puzzle puzzle;
    assert_true(random_puzzle(rng, (Recipe){type, size, key_size, false}, &puzzle, &error));
    return puzzle;
}

static void scatter(Rng *rng, Grid *grid, int values) {
    const int percent = rng_below(rng, 4) * 34; /* none, some, most, all */
    for (int i = 0; i < grid->size * grid->size; i++) {
        const int value = rng_below(rng, 100) < percent ? rng_between(rng, 1, values - 1) : 0;
        grid->cells[i / grid->size][i % grid->size] = (uint8_t)value;
    }
}

Puzzle any_puzzle(Rng *rng, const PuzzleType *type, int max_size) {
    const int size = rng_between(rng, 1, max_size);
    Puzzle puzzle = puzzle_of_size(rng, type, size, rng_between(rng, 1, max_size));
    if (rng_below(rng, 2)) {
        scatter(rng, &puzzle.key, 2);
        scatter(rng, &puzzle.board, type == &PUZZLE_LOCK ? 2 : QUARTERS);
    }
    return puzzle;
}

int count_methods(void) {
    int count = 0;
    while (method_at(count))
        count++;
    return count;
}

Trace *searched(const Method *method, const Puzzle *puzzle) {
    Error error;
    Trace *trace = trace_open(method, puzzle);
    assert_non_null(trace);
    assert_true(trace_complete(trace, NULL, &error));
    return trace;
}

bool answer_snapshot(const Trace *trace, Snapshot *out) {
    const Solution *answer = survey_answer(trace_survey(trace));
    trace_seek(trace, answer ? answer->step : 0, out);
    return answer != NULL;
}

const Run *run_from(const char *text) {
    Error error;
    const Run *run = run_read(text, strlen(text), &error);
    if (!run)
        fail_msg("%s", error.message[LANGUAGE_EN].text);
    return run;
}

const Run *run_named(const char *name) {
    FILE *file = fopen(path_join(TESTS_FOLDER, phrase_printf("runs/%s.json", name).text).text, "r");
    assert_non_null(file);
    char *text = NULL;
    assert_true(getdelim(&text, &(size_t){0}, '\0', file) > 0);
    fclose(file);
    const Run *run = run_from(text);
    free(text);
    return run;
}
