/* Finding out more about a program that has failed. Nothing is said that was not seen, and none of
 * this is done for a program that passes. */
#pragma once

#include "solver/report/report.h"

typedef struct {
    Runner *runner;
    CaseList list;
    Report *report; /* to which each step adds its findings */
    Trial failure;  /* the simplest so far */
    /* The longest that a passed case of each size took; below 0 where none was passed. */
    double slowest[MAX_GRID_SIZE + 1];
    Trial *trials; /* the small cases that were run to their end, while `explain` lasts */
    int count;
    bool depends_on_size; /* a map's pattern does not hold at every size */
} Inquiry;

/* All of the steps below. `index` is the failure's place in the list. False without memory. */
bool explain(Inquiry *inquiry, int index);

/* A Batch's `ends`: a limit was reached, or the harness must start again. */
static inline bool is_costly(const Trial *trial, const void *unused) {
    (void)unused;
    return trial->result.is_costly;
}

/* For a case that is only asked in order to explain: long enough for one like the failure. */
static inline double explaining_seconds(const Inquiry *inquiry) {
    const double timeout = inquiry->runner->timeout;
    return min_double(timeout, max_double(timeout / 5, 100 * inquiry->failure.result.seconds));
}

/* shrink.c: replaces the trial with the simplest that is found to fail in the same way. False if
 * time ran out first. */
enum { SHRINKING_SECONDS = 15 };
bool shrink(Runner *runner, Trial *failure);
/* By size, and then by how much its grids hold; but a blank board comes last. */
bool is_simpler(const Puzzle *a, const Puzzle *b);

/* mistakes.c: names the one known mistake that the program answers as throughout, if any. */
void name_mistake(Inquiry *inquiry);

/* patterns.c: what the failed cases have in common, if that is unlikely to be chance. */
void say_patterns(const Inquiry *inquiry);

/* maps.c: asks for each square of the judge's maps, and names the patterns of those missed. */
void make_maps(Inquiry *inquiry);
/* Where nothing better is known, how many squares of each map it misses. */
void say_tallies(Report *report);

/* ending.c: for a failure that reached a limit, goes to the smallest size at which one does. */
void find_limit(Inquiry *inquiry);
/* Runs the failure once more, for its line and its prints, and says how it ended. */
void say_ending(const Inquiry *inquiry);
/* Of another case than the failure. */
void say_also_stopped(const Inquiry *inquiry, const Trial *stopped);

/* clues.c: records the failure, or another that shows more, and says the clues of that run. */
void record_for_clues(Inquiry *inquiry);
/* NULL if it cannot be recorded; otherwise the caller releases it. */
const Run *record_case(Runner *runner, const Puzzle *puzzle, double seconds);
