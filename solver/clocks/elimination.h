/* Solving n equations mod 4, and keeping each row operation so that it can be shown. */
#pragma once

#include "solver/clocks/quarters.h"
#include "solver/trace/snapshot.h"

/* Columns 0 to size − 1 hold the factors, and column `size` the target. */
typedef struct {
    int size;
    Quarters rows[MAX_CLOCKS_SIZE];
} Equations;

typedef struct {
    uint8_t event; /* EVENT_SWAP, EVENT_SCALE or EVENT_SUBTRACT */
    uint8_t equation, other, factor, column;
} Operation;

/* A pivot takes at most a swap, a scaling, and a subtraction from each other equation. */
enum { MAX_OPERATIONS = MAX_CLOCKS_SIZE * (MAX_CLOCKS_SIZE + 1) };

typedef struct {
    Equations reduced;
    /* The first `odd_pivots` equations have a pivot of 1, and the others below `pivots` of 2. */
    int odd_pivots, pivots;
    int pivot_columns[MAX_CLOCKS_SIZE];
    int contradiction; /* an equation that cannot hold, or −1 */
    int operation_count;
    Operation operations[MAX_OPERATIONS];
} Elimination;

void eliminate(const Equations *equations, Elimination *out);
void equations_apply(Equations *equations, Operation operation);
System equations_unpack(const Equations *equations);
