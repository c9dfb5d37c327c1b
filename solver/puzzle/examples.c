#include "solver/puzzle/examples.h"

#include "solver/base/names.h"
#include "solver/input/reader.h"
#include "solver/puzzle/type.h"

const Example *example_at(int index) {
    for (int i = 0; i < PUZZLE_TYPE_COUNT; i++) {
        for (const Example *const *example = PUZZLE_TYPES[i]->examples; *example; example++) {
            if (index-- == 0)
                return *example;
        }
    }
    return NULL;
}

static int list_names(const char *names[MAX_EXAMPLES]) {
    int count = 0;
    for (; count < MAX_EXAMPLES && example_at(count); count++)
        names[count] = example_at(count)->name;
    return count;
}

const Example *example_find(const char *name, Error *error) {
    const char *names[MAX_EXAMPLES];
    const int count = list_names(names);
    return example_at(name_find(name, names, count, W_NOUN_EXAMPLE, error));
}

const char *example_nearest(const char *typed) {
    const char *names[MAX_EXAMPLES];
    const int count = list_names(names);
    const int nearest = name_nearest(typed, names, count);
    return nearest < 0 ? NULL : names[nearest];
}

bool example_puzzle(const Example *example, Puzzle *out, Error *error) {
    if (!example->text)
        return random_puzzle(&(Rng){example->seed}, example->recipe, out, error);
    SavedPuzzle saved;
    if (!read_first_puzzle(example->text, &saved, error))
        return false;
    *out = saved.puzzle;
    return true;
}

int64_t slip_position(const Slip *slip, const Trace *trace) {
    Where where;
    Error unused;
    int64_t attempt = 0;
    const bool is_tried = slip->at[0] && trace_survey(trace) &&
                          where_parse(slip->at, trace, &where, &unused) &&
                          where_attempt(&where, trace, &attempt, &unused);
    return is_tried && attempt > 0 ? trace_attempt_span(trace, attempt).last : 0;
}
