#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "solver/base/progress.h"
#include "solver/base/workers.h"
#include "tests/bench/bench.h"

extern char **environ;

enum { MAX_RUNS = 64, MAX_ARGUMENTS = 32, MAX_GROUPS = 16 };

char *bench_program;
static int misses;
static struct {
    const char *name;
    void (*run)(void);
} groups[MAX_GROUPS];
static int group_count;

void add_group(const char *name, void (*run)(void)) {
    insist(group_count < MAX_GROUPS, "there is room for another group");
    groups[group_count].name = name;
    groups[group_count++].run = run;
}

double time_once(Work *work, void *context) {
    const double start = steady_seconds();
    work(context);
    return steady_seconds() - start;
}

static int compare_doubles(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double median(double *values, int count) {
    qsort(values, (size_t)count, sizeof *values, compare_doubles);
    return values[count / 2];
}

double time_median(Work *work, void *context, int runs) {
    double times[MAX_RUNS];
    runs = clamp_int(runs, 1, MAX_RUNS);
    for (int i = 0; i < runs; i++)
        times[i] = time_once(work, context);
    return median(times, runs);
}

void insist(bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "bench: it is not so that %s\n", what);
        exit(EXIT_FAILURE);
    }
}

void run_program(void *arguments) {
    char *words[MAX_ARGUMENTS] = {bench_program};
    for (int i = 0; ((char **)arguments)[i]; i++)
        words[i + 1] = ((char **)arguments)[i];
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    pid_t child = 0;
    int status = 0;
    insist(posix_spawn(&child, bench_program, &actions, NULL, words, environ) == 0 &&
               waitpid(child, &status, 0) == child && status == 0,
           "the program ran and exited 0");
    posix_spawn_file_actions_destroy(&actions);
}

Puzzle bench_puzzle(const PuzzleType *type, int size, uint64_t seed) {
    Puzzle puzzle;
    Error error;
    insist(random_puzzle(&(Rng){seed}, (Recipe){type, size, .key_size = size}, &puzzle, &error),
           "a puzzle was made");
    return puzzle;
}

static const char *judge(bool is_met) {
    misses += !is_met;
    return is_met ? "met" : "MISSED";
}

void report_ratio(const char *name, double ours, double theirs, double least) {
    printf("%-52s %9.1fx  at least %4gx  %-6s (%.4g ms against %.4g ms)\n", name, theirs / ours,
           least, judge(theirs / ours >= least), 1e3 * ours, 1e3 * theirs);
    fflush(stdout);
}

void report_limit(const char *name, double value, const char *unit, double most) {
    printf("%-52s %7.2f %-2s  under %5g %-2s  %s\n", name, value, unit, most, unit,
           judge(value < most));
    fflush(stdout);
}

int main(int argc, char **argv) {
    insist(argc >= 2, "the program's path was given");
    bench_program = argv[1];
    printf("%d cores\n", count_cores());
    int groups_run = 0;
    for (int i = 0; i < group_count; i++) {
        if (argc == 2 || strcmp(argv[2], groups[i].name) == 0) {
            groups[i].run();
            groups_run++;
        }
    }
    insist(groups_run > 0, "docs/benchmarks.md names that group");
    printf("Targets missed: %d\n", misses);
    return misses > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
