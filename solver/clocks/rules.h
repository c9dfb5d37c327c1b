/* The rules of Clock Hands, a clock at a time: what the pictures show. */
#pragma once

#include "solver/clocks/type.h"

ClockGrid clocks_from_grid(const Grid *grid);
/* Moves the clock's hand, and those of its four neighbours. */
void clocks_turn(ClockGrid *hands, int size, Cell cell, int times);
/* How many clocks of a row do not show 12. */
int clocks_wrong_in(const ClockRow *row, int size);

/* Both chase and algebra make their attempts this way. */
void attempt_begin(const Trace *trace, ClockRow top_row, Snapshot *snapshot);
void attempt_advance(const Trace *trace, Snapshot *snapshot);
/* Turns every clock, as an attempt with that top row would, but leaves the event alone. */
void attempt_run(const Trace *trace, ClockRow top_row, Snapshot *snapshot);
int64_t attempt_steps_inside_rows(const Trace *trace, int64_t first_attempt, int64_t last_attempt);

static inline int64_t attempt_length(int size) {
    return size * size + 2;
}

/* How many top rows there are. */
static inline int64_t top_row_count(int size) {
    return INT64_C(1) << 2 * size;
}

/* A top row is a number in base 4, with the leftmost clock as its highest digit. */
int64_t top_row_number(const ClockRow *row, int size);
ClockRow top_row_of(int64_t number, int size);
