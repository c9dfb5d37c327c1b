/* The benchmarks. Each figure is a ratio of two things timed in turn in one run, or a time that has
 * a stated limit. */
#pragma once

#include "solver/base/slices.h"
#include "solver/puzzle/random.h"

typedef void Work(void *context);

double time_once(Work *work, void *context);
/* The median of that many runs. */
double time_median(Work *work, void *context, int runs);
double median(double *values, int count);
/* The program, with these arguments after its name, to the end. `arguments` ends with NULL. */
Work run_program;

Puzzle bench_puzzle(const PuzzleType *type, int size, uint64_t seed);
/* A benchmark whose two sides disagree measures nothing, so it stops the run. */
void insist(bool holds, const char *what);

void report_ratio(const char *name, double ours, double theirs, double least);
void report_limit(const char *name, double value, const char *unit, double most);

/* BENCH_GROUP(name) { … } is a group that `tests/run bench name` runs. */
void add_group(const char *name, void (*run)(void));
#define BENCH_GROUP(name)                                                                          \
    static void bench_##name(void);                                                                \
    __attribute__((constructor)) static void add_##name(void) {                                    \
        add_group(#name, bench_##name);                                                            \
    }                                                                                              \
    static void bench_##name(void)

/* The path of the program that is measured. */
extern char *bench_program;

/* Encodes RGBA in memory, as stb_image_write comes. Returns the size. */
size_t stock_png_size(const uint8_t *rgba, int width, int height);
/* NULL on a failure. The caller frees it. */
uint8_t *load_png_as_rgba(const char *path);
