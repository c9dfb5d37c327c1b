/* What a case costs `check`, against starting the language afresh; and a class, against a loop. */
#include "app/check/check.h"
#include "app/check/asking.h"
#include "solver/lock/type.h"
#include "solver/puzzle/judge.h"
#include "tests/bench/bench.h"
#include <stdio.h>

enum { CASES = 200, ROUNDS = 3, COLD_STARTS = 9, CLASS_SIZE = 30 };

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

/* Six right solutions in Java, C++ and JavaScript, and four wrong ones in Python, three times over.
 */
static void write_class(const char *folder) {
    static const char SCRIPT[] =
        "cd '%s/check/programs' && for copy in 1 2 3; do for file in lock.* clocks.*; do "
        "[ $file = lock.py -o $file = clocks.py ] || cp $file \"%s/$copy$file\"; done; "
        "for slip in 's/range(-m, n)/range(n)/' 's/range(4)/range(3)/' 's/True/None/' 's/m, n =/m "
        "=/'; do "
        "sed \"$slip\" lock.py >\"%s/$((number += 1)).py\"; done; done";
    Buffer command = {0};
    buffer_printf(&command, SCRIPT, TESTS_FOLDER, folder, folder);
    insist(system(buffer_text(&command)) == 0, "the class was written");
    buffer_free(&command);
}

static void count_rows(void *command) {
    FILE *rows = popen(command, "r");
    int count = 0;
    for (int byte; rows && (byte = fgetc(rows)) != EOF;)
        count += byte == '\n';
    insist(rows && pclose(rows) >= 0 && count == CLASS_SIZE, "each solution got a row");
}

BENCH_GROUP(class) {
    Workspace class = {0};
    insist(workspace_open(&class, false, &(Error){0}), "a folder was made");
    const char *folder = class.folder.text;
    write_class(folder);
    Buffer once = {0}, loop = {0};
    buffer_printf(&once, "'%s' check '%s' --json --cases 100", bench_program, folder);
    buffer_printf(&loop, "for file in '%s'/*; do '%s' check \"$file\" --json --cases 100; done",
                  folder, bench_program);
    const double ours = time_once(count_rows, once.at);
    report_ratio("check: a class of 30, against a shell loop", ours, time_once(count_rows, loop.at),
                 1);
    buffer_free(&once);
    buffer_free(&loop);
    workspace_close(&class);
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
