/* The methods against the best plain versions, which use one core. */
#include <stdlib.h>
#include <sys/resource.h>

#include "solver/clocks/type.h"
#include "solver/lock/type.h"
#include "solver/puzzle/saved.h"
#include "solver/trace/trace.h"
#include "tests/bench/bench.h"
#include "tests/support/plain.h"

enum { MAX_PUZZLES = 200, ROUNDS = 15 };
static Puzzle puzzles[MAX_PUZZLES];

typedef struct {
    const Method *method; /* NULL for the plain version */
    int count, repeats;
    Puzzle *puzzles;
    int64_t sum; /* of the answers */
    int64_t solutions;
} Batch;

static int answer_of(Batch *batch, const Puzzle *puzzle) {
    if (!batch->method)
        return puzzle->type == &PUZZLE_LOCK ? plain_lock_opens(puzzle)
                                            : plain_chase(&puzzle->board, &batch->solutions);
    Error error;
    Trace *trace = trace_open(batch->method, puzzle);
    insist(trace && trace_complete(trace, NULL, &error), "the search ran");
    const Solution *answer = survey_answer(trace_survey(trace));
    const int total = answer ? answer->total : PLAIN_NO_SOLUTION;
    batch->solutions = trace_survey(trace)->solution_count;
    trace_close(trace);
    return puzzle->type == &PUZZLE_LOCK ? total != PLAIN_NO_SOLUTION : total;
}

static void solve_batch(void *context) {
    Batch *batch = context;
    batch->sum = 0;
    for (int i = 0; i < batch->count * batch->repeats; i++)
        batch->sum += answer_of(batch, &batch->puzzles[i % batch->count]);
}

static void race_in_process(const char *name, Batch ours, double least) {
    Batch plain = {.count = ours.count, .repeats = 1, .puzzles = ours.puzzles};
    double theirs[ROUNDS];
    double own[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) { /* in turn, so that both meet the same load */
        theirs[i] = time_once(solve_batch, &plain) / plain.count;
        own[i] = time_once(solve_batch, &ours) / (ours.count * ours.repeats);
    }
    insist(ours.sum == plain.sum * ours.repeats, "both sides gave the same answers");
    report_ratio(name, median(own, ROUNDS), median(theirs, ROUNDS), least);
}

/* Of every child process that has ended, on all cores together. */
static double children_seconds(void) {
    struct rusage used;
    getrusage(RUSAGE_CHILDREN, &used);
    return (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
           (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) * 1e-6;
}

static void race_whole_process(Puzzle *puzzle, char *json) {
    enum { LONG_ROUNDS = 3, RUNS = 5 };
    char *solve[] = {"solve", json, "--method", "chase", NULL};
    Batch plain = {.count = 1, .repeats = 1, .puzzles = puzzle};
    double theirs[LONG_ROUNDS], elapsed[LONG_ROUNDS], worked[LONG_ROUNDS];
    for (int i = 0; i < LONG_ROUNDS; i++) {
        theirs[i] = time_once(solve_batch, &plain);
        const double before = children_seconds();
        elapsed[i] = time_median(run_program, solve, RUNS);
        worked[i] = (children_seconds() - before) / RUNS;
    }
    insist(answer_of(&(Batch){.method = &METHOD_CHASE}, puzzle) == plain.sum,
           "both chases gave the same answer");
    const double their_time = median(theirs, LONG_ROUNDS);
    report_ratio("solve by chase, 12x12, every core against one", median(elapsed, LONG_ROUNDS),
                 their_time, 20);
    report_ratio("  the same in processor time, core for core", median(worked, LONG_ROUNDS),
                 their_time, 20);
}

BENCH_GROUP(chase) {
    SavedPuzzle saved = {.puzzle = bench_puzzle(&PUZZLE_CLOCKS, 12, 1)};
    char *json = saved_to_json(&saved);
    race_whole_process(&saved.puzzle, json);

    const double first = time_median(run_program, (char *[]){"trace", json, "--at", "1", NULL}, 41);
    const double far =
        time_median(run_program, (char *[]){"trace", json, "--at", "2449473535", NULL}, 41);
    report_limit("trace, 12x12: step 2,449,473,535 over step 1", far / first, "x", 2);
    free(json);
}

BENCH_GROUP(algebra) {
    for (int i = 0; i < 10; i++)
        puzzles[i] = bench_puzzle(&PUZZLE_CLOCKS, 8, (uint64_t)i);
    race_in_process("algebra, 8x8, one core each",
                    (Batch){&METHOD_ALGEBRA, .count = 10, .repeats = 200, .puzzles = puzzles},
                    1000);

    puzzles[0] = bench_puzzle(&PUZZLE_CLOCKS, 23, 1);
    Batch largest = {&METHOD_ALGEBRA, .count = 1, .repeats = 1, .puzzles = puzzles};
    const double seconds = time_once(solve_batch, &largest);
    insist(largest.solutions == INT64_C(1) << 28, "23x23 has 2^28 solutions");
    report_limit("algebra, 23x23, the least of 2^28, on every core", seconds, "s", 10);
}

BENCH_GROUP(bitmask) {
    const Batch batch = {&METHOD_BITMASK, MAX_PUZZLES, .repeats = 5, .puzzles = puzzles};
    for (int i = 0; i < MAX_PUZZLES; i++)
        puzzles[i] = bench_puzzle(&PUZZLE_LOCK, 20, (uint64_t)i);
    race_in_process("bitmask, 20x20, cut from the key, one core each", batch, 10);
    Rng rng = {1};
    for (int i = 0; i < MAX_PUZZLES; i++) {
        uint8_t *row = puzzles[i].board.cells[rng_below(&rng, 20)];
        row[rng_below(&rng, 20)] ^= 1;
    }
    race_in_process("bitmask, 20x20, near misses, one core each", batch, 10);
}
