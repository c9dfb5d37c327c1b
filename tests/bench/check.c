/* What a case costs `check`, against starting the language afresh for it. */
#include "app/check/check.h"
#include "app/check/asking.h"
#include "solver/lock/type.h"
#include "solver/puzzle/judge.h"
#include "tests/bench/bench.h"

enum { CASES = 200, ROUNDS = 3, COLD_STARTS = 9 };

/* They do no work, so that only the cost of asking is timed. */
static const struct {
    const char *language, *source;
    const char *idling[2]; /* the arguments with which its tool starts, and does nothing */
} IDLERS[] = {
    {"Python", "def solution(key, lock):\n    return True\n", {"-c", "pass"}},
    {"Java",
     "class Solution { boolean solution(int[][] a, int[][] b) { return true; } }",
     {"-version"}},
    {"Node", "function solution(key, lock) { return true; }", {"-e", "0"}},
};

typedef struct {
    Program program;
    Child child;
    Puzzle puzzle;
} Asking;

static bool never(const void *unused) {
    (void)unused;
    return false;
}

static const Limits LIMITS = {USUAL_CASE_SECONDS, MEMORY_MEGABYTES, .is_abandoned = never};

static void ask_many(void *context) {
    Asking *asking = context;
    for (int i = 0; i < CASES; i++) {
        const Result result =
            program_ask(&asking->program, &asking->child, &asking->puzzle, LIMITS);
        insist(result.kind == RESULT_VALUE && result.answer.value == true,
               "the program answered true");
    }
}

static void start_cold(void *launch) {
    Child child = {0};
    insist(child_start(&child, *(Launch *)launch) == 0 &&
               child_wait(&child, LIMITS) == WAIT_EXITED && child.status == 0,
           "the language started");
}

static void find_slip(void *unused) {
    (void)unused;
    const CheckRequest request = {
        .text = "def solution(key, lock):\n"
                "    m, n = len(key), len(lock)\n"
                "    for _ in range(4):\n"
                "        key = list(zip(*key[::-1]))\n"
                "        for y in range(n):\n"
                "            for x in range(n):\n"
                "                if all(lock[r][c] + (0 <= r - y < m and 0 <= c - x < m\n"
                "                                     and key[r - y][c - x]) == 1\n"
                "                       for r in range(n) for c in range(n)):\n"
                "                    return True\n"
                "    return False\n"};
    Report report;
    insist(check_run(&request, NULL, &report, &(Error){0}) && report.mistake, "the slip was named");
    report_free(&report);
}

BENCH_GROUP(check) {
    for (int i = 0; i < COUNT_OF(IDLERS); i++) {
        Asking asking = {0};
        insist(program_open(&(CheckRequest){.text = IDLERS[i].source}, NULL, &asking.program,
                            &(Error){0}),
               "the program was built");
        asking.puzzle = case_at(case_list(&PUZZLE_LOCK, USUAL_CASE_SEED, 0), 0);
        Launch idle = program_launch(&asking.program);
        idle.arguments = (const char *const[]){asking.program.tool.text, IDLERS[i].idling[0],
                                               IDLERS[i].idling[1], NULL};
        const double cold = time_median(start_cold, &idle, COLD_STARTS);
        const double warm = time_median(ask_many, &asking, ROUNDS) / CASES; /* on one core */
        child_stop(&asking.child);
        program_close(&asking.program);
        report_ratio(
            phrase_printf("check: a case against a cold start, %s", IDLERS[i].language).text, warm,
            cold, 5);
    }
    report_limit("check: a Python slip found, shrunk and named", time_median(find_slip, NULL, 3),
                 "s", 5);
}
