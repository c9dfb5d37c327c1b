/* What a step costs the recorders in processor time, with their start-up left out. */
#include <sys/resource.h>
#include <time.h>

#include "app/check/asking.h"
#include "render/scene/code/listing.h"
#include "solver/clocks/type.h"
#include "solver/run/file.h"
#include "tests/bench/bench.h"

enum { ROUNDS = 5, IDLE_RUNS = 20 };

/* Follows a listing, and runs it that many times under a tracer that does nothing. */
static const char IDLE_TRACER[] = "\nimport sys\n"
                                  "traced = solution\n"
                                  "def tracer(frame, event, argument):\n"
                                  "    return tracer\n"
                                  "def solution(clockHands):\n"
                                  "    sys.settrace(tracer)\n"
                                  "    for _ in range(%d):\n"
                                  "        answer = traced(clockHands)\n"
                                  "    return answer\n";

typedef struct {
    double seconds, steps, bytes;
} Cost;

static bool never(const void *unused) {
    (void)unused;
    return false;
}

/* Of this process, and of those that it has waited for. */
static double processor_seconds(void) {
    struct rusage children;
    getrusage(RUSAGE_CHILDREN, &children);
    return (double)clock() / CLOCKS_PER_SEC +
           (double)(children.ru_utime.tv_sec + children.ru_stime.tv_sec) +
           1e-6 * (double)(children.ru_utime.tv_usec + children.ru_stime.tv_usec);
}

/* From starting the harness to the run's file, or else to the plain answer. */
static Cost cost_once(const Program *program, const Puzzle *puzzle) {
    const Limits limits = {60, MEMORY_MEGABYTES, .is_abandoned = never};
    Child child = {0};
    Buffer file = {0};
    const double start = processor_seconds();
    const Result end = program->is_for_recording
                           ? program_record(program, &child, puzzle, limits, &file)
                           : program_ask(program, &child, puzzle, limits);
    child_stop(&child);
    const Cost cost = {processor_seconds() - start, file.at ? summarise_run_file(file.at).steps : 0,
                       (double)file.length};
    insist(answer_equal(end.answer, trial_of(*puzzle).expected), "the program answered rightly");
    buffer_free(&file);
    return cost;
}

/* The start-up is what a blank board of 2×2 takes. */
static Cost cost_of(const char *source, bool is_recorded, const Puzzle *puzzle) {
    const Puzzle blank = {puzzle->type, .board.size = 2};
    Program program = {.is_for_recording = is_recorded};
    insist(program_open(&(CheckRequest){.text = source}, NULL, &program, &(Error){0}),
           "the program was built");
    Cost cost = {0}, start_up = {0};
    double times[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        start_up = cost_once(&program, &blank);
        cost = cost_once(&program, puzzle);
        times[i] = cost.seconds - start_up.seconds;
    }
    program_close(&program);
    return (Cost){median(times, ROUNDS), cost.steps - start_up.steps, cost.bytes - start_up.bytes};
}

BENCH_GROUP(record) {
    char *python = listing_text(&METHOD_CHASE, CODE_PYTHON, LANGUAGE_EN);
    char *java = listing_text(&METHOD_CHASE, CODE_JAVA, LANGUAGE_EN);
    Buffer idle = {0};
    buffer_add(&idle, python);
    buffer_printf(&idle, IDLE_TRACER, IDLE_RUNS);
    Puzzle official;
    insist(example_puzzle(PUZZLE_CLOCKS.examples[0], &official, &(Error){0}), "it was read");
    const Puzzle larger = bench_puzzle(&PUZZLE_CLOCKS, 5, 1);

    const Cost small = cost_of(python, true, &official);
    const Cost large = cost_of(python, true, &larger);
    const Cost of_java = cost_of(java, true, &larger);
    report_limit("record: Python, over a tracer that does nothing",
                 small.seconds / (cost_of(idle.at, false, &official).seconds / IDLE_RUNS), "x", 40);
    report_ratio("record: 1,000 Java steps against 1,000 of Python",
                 1e3 * of_java.seconds / of_java.steps, 1e3 * large.seconds / large.steps, 1);
    report_limit("record: a step's time at 5x5, over that at 4x4",
                 large.seconds / large.steps / (small.seconds / small.steps), "x", 1.5);
    report_limit("record: a step's bytes at 5x5, over those at 4x4",
                 large.bytes / large.steps / (small.bytes / small.steps), "x", 1.5);
    buffer_free(&idle);
    free(python);
    free(java);
}
