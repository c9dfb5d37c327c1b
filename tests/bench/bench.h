/* The benchmarks. Each figure is a ratio of two things timed in turn in one run, or a time that has
 * a stated limit. */
#pragma once

#include "solver/random.h"

typedef void Work(void *context);

double now_seconds(void);
double time_once(Work *work, void *context);
/* The median of that many runs. */
double time_median(Work *work, void *context, int runs);
double median(double *values, int count);
/* The program, with these arguments after its name, to the end. `arguments` ends with NULL. */
Work run_program;

Puzzle bench_puzzle(PuzzleKind kind, int size, uint64_t seed);
/* A benchmark whose two sides disagree measures nothing, so it stops the run. */
void insist(bool holds, const char *what);

void report_ratio(const char *name, double ours, double theirs, double least);
void report_limit(const char *name, double value, const char *unit, double most);

void bench_chase(void);
void bench_algebra(void);
void bench_bitmask(void);
void bench_frames(void);
void bench_png(void);

/* Encodes RGBA in memory, as stb_image_write comes. Returns the size. */
size_t stock_png_size(const uint8_t *rgba, int width, int height);
/* NULL on a failure. The caller frees it. */
uint8_t *load_png_as_rgba(const char *path);
