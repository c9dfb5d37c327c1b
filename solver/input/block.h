/* A block is a run of rows of numbers with no title among them. It is cut into square grids. */
#pragma once

#include "solver/input/found.h"

typedef struct {
    Row row;
    bool after_gap; /* an empty row comes before it */
    /* If the row could be a size line: its one or two numbers. Otherwise 0. */
    uint8_t sizes[2];
} BlockRow;

/* Adds the block's grids to `found`. */
void cut_block(Found *found, const BlockRow *rows, int count);
