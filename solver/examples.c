#include "solver/examples.h"

#include "solver/input/reader.h"
#include "solver/names.h"
#include "solver/where.h"

#define WORDING(name, english, korean) static DEFINE_WORDING(name, english, korean)
#include "solver/examples.def"
#undef WORDING

const Example EXAMPLES[EXAMPLE_COUNT] = {
    {"lock", X_LOCK, .text = "key 000/100/011, lock 111/110/101"},
    {"lock-largest", X_LOCK_LARGEST, .recipe = {PUZZLE_LOCK, .size = 20, .key_size = 20},
     .seed = 3},
    {"lock-shut", X_LOCK_SHUT, .text = "key 010/110/000, lock 1111/1001/1011/1110"},
    {"mistake-offsets-from-zero", X_OFFSETS_FROM_ZERO, .text = "key 010/000/000, lock 011/111/111",
     .opens_at = "answer", .wrong_answer = "false", .mistake = M_OFFSETS_FROM_ZERO},
    {"mistake-no-holes", X_NO_HOLES, .text = "key 111/111/111, lock 111/111/111",
     .opens_at = "answer", .wrong_answer = "false", .mistake = M_NO_HOLES},
    {"mistake-overlap-only", X_OVERLAP_ONLY, .text = "key 000/000/000, lock 011/111/111",
     .opens_at = "place:0:-2:1", .wrong_answer = "true", .mistake = M_OVERLAP_ONLY},
    {"mistake-bump-on-bump", X_BUMP_ON_BUMP, .text = "key 110/000/000, lock 111/101/111",
     .opens_at = "place:180:-1:-1", .wrong_answer = "true", .mistake = M_BUMP_ON_BUMP},
    {"clocks", X_CLOCKS, .text = "0330/3223/0320/0333"},
    {"clocks-lesson", X_CLOCKS_LESSON, .text = "2112/3223/1303/1200"},
    {"clocks-largest", X_CLOCKS_LARGEST, .recipe = {PUZZLE_CLOCKS, .size = 8}, .seed = 1},
    {"clocks-unsolvable", X_CLOCKS_UNSOLVABLE, .text = "1000/0000/0000/0000"},
    {"mistake-top-row", X_TOP_ROW, .text = "22/20", .opens_at = "answer",
     .wrong_answer = "no solution", .mistake = M_TOP_ROW},
    {"mistake-last-row", X_LAST_ROW, .text = "33/22", .opens_at = "top:01", .wrong_answer = "1",
     .mistake = M_LAST_ROW},
    {"mistake-first-solution", X_FIRST_SOLUTION, .text = "3300/3000/0000/0000",
     .opens_at = "solution:1", .wrong_answer = "21", .mistake = M_FIRST_SOLUTION},
};

const Example *example_find(const char *name, Error *error) {
    const char *names[EXAMPLE_COUNT];
    for (int i = 0; i < EXAMPLE_COUNT; i++)
        names[i] = EXAMPLES[i].name;
    const int index = name_find(name, names, EXAMPLE_COUNT, W_NOUN_EXAMPLE, error);
    return index < 0 ? NULL : &EXAMPLES[index];
}

bool example_puzzle(const Example *example, Puzzle *out, Error *error) {
    if (!example->text)
        return random_puzzle(&(Rng){example->seed}, example->recipe, out, error);
    Lesson lesson;
    if (!read_first_lesson(example->text, &lesson, error))
        return false;
    *out = lesson.puzzle;
    return true;
}

int64_t example_opening(const Example *example, const Trace *trace) {
    Where where;
    Error unused;
    int64_t attempt = 0;
    const bool is_tried = example->opens_at && trace_survey(trace) &&
                          where_parse(example->opens_at, &trace->puzzle, &where, &unused) &&
                          where_attempt(&where, trace, &attempt, &unused);
    return is_tried && attempt > 0 ? trace_attempt_span(trace, attempt).last : 0;
}
