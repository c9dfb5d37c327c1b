/* What a case costs `check`, against starting the language afresh for it. */
#include <stdio.h>
#include <stdlib.h>

#include "app/check/check.h"
#include "app/check/reply.h"
#include "solver/lock/type.h"
#include "solver/puzzle/judge.h"
#include "tests/bench/bench.h"

enum { CASES = 300, COLD_STARTS = 9 };

/* They do no work, so that only the cost of asking is timed. */
static const char *const IDLERS[][2] = {
    {"Python", "def solution(key, lock):\n    return True\n"},
    {"Java", "class Solution { boolean solution(int[][] key, int[][] lock) { return true; } }"},
    {"Node", "function solution(key, lock) { return true; }"},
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

static void ask_once(void *context) {
    Asking *asking = context;
    const Reply reply =
        program_ask(&asking->program, &asking->child, &asking->puzzle,
                    (Patience){USUAL_CASE_SECONDS, MEMORY_MEGABYTES, .is_abandoned = never});
    insist(reply.kind == REPLY_VALUE && reply.answer.value == true, "the program answered true");
}

static void ask_many(void *context) {
    for (int i = 0; i < CASES; i++)
        ask_once(context);
}

static void ask_cold(void *context) {
    ask_once(context);
    child_stop(&((Asking *)context)->child);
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
    CheckReport report;
    insist(check_run(&request, NULL, &report, &(Error){0}) && report.mistake, "the slip was named");
}

BENCH_GROUP(check) {
    for (int i = 0; i < COUNT_OF(IDLERS); i++) {
        Asking *asking = calloc(1, sizeof *asking);
        insist(asking && program_open(&(CheckRequest){.text = IDLERS[i][1]}, NULL, &asking->program,
                                      &(Error){0}),
               "the program was built");
        asking->puzzle = case_at(case_list(&PUZZLE_LOCK, USUAL_CASE_SEED, 0), 0);
        const double cold = time_median(ask_cold, asking, COLD_STARTS);
        const double warm = time_once(ask_many, asking) / CASES; /* its one start included */
        child_stop(&asking->child);
        program_close(&asking->program);
        report_ratio(phrase_printf("check: a case against a cold start, %s", IDLERS[i][0]).text,
                     warm, cold, 5);
        free(asking);
    }
    report_limit("check: a Python slip found, shrunk and named", time_median(find_slip, NULL, 3),
                 "s", 5);
}
