/* A run of any length, made without a recorder, whose every state can be worked out by hand. */
#pragma once

#include "solver/base/buffer.h"

enum { LONG_RUN_PROLOGUE = 2 };

/* After two steps that make them, its k-th step from 0 adds 1 to cell k of a board of zeroes, row
 * by row and round again, if k is even; and else sets `k`. The board is three times the lock's
 * size. The caller frees the text. */
static inline char *long_run_file(int steps, int lock_size) {
    const int size = 3 * lock_size;
    Buffer *out = &(Buffer){0};
    buffer_add(
        out, "{\"format\":1,\"run\":\"long.py\",\"language\":\"python\",\"case\":{\"key\":[[1]],"
             "\"lock\":[[0]]},"
             "\"source\":\"def solution(key, lock):\\n    board = make()\\n    for k in count():\\n"
             "        board[k // size][k % size] += 1\\n\",\"ending\":{\"end\":\"steps\"},"
             "\"steps\":[\n[1,[\"call\",\"solution\"]],\n[2");
    for (int i = 0; i < size * size; i++) {
        if (i % size == 0)
            buffer_printf(out, ",[\"r\",%d,[0", i / size);
        else
            buffer_add(out, i % size == size - 1 ? ",0]]" : ",0");
    }
    for (int row = 0; row < size; row++)
        buffer_printf(out, row ? ",%d" : ",[\"g\",0,[%d", row);
    buffer_add(out, "]],[\"n\",\"board\",0]]");
    for (int k = 0; k < steps - LONG_RUN_PROLOGUE; k++) {
        if (k % 2 == 0)
            buffer_printf(out, ",\n[4,[\"w\",%d,%d,%d]]", k / size % size, k % size,
                          k / (size * size) + 1);
        else
            buffer_printf(out, ",\n[3,[\"v\",\"k\",%d]]", k);
    }
    buffer_add(out, "]}");
    return buffer_finish(out);
}
