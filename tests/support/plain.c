#include "tests/support/plain.h"

#include <string.h>

typedef uint8_t Cells[MAX_GRID_SIZE][MAX_GRID_SIZE];

static void turn_key(const Grid *key, Cells keys[ROTATIONS]) {
    const int m = key->size;
    for (int r = 0; r < m; r++) {
        for (int c = 0; c < m; c++) {
            keys[0][r][c] = keys[1][c][m - 1 - r] = keys[2][m - 1 - r][m - 1 - c] =
                keys[3][m - 1 - c][r] = key->cells[r][c];
        }
    }
}

static bool overlap_fills(Cells key, int m, const Grid *lock, int row, int col, int holes) {
    int filled = 0;
    for (int r = max_int(row, 0); r < min_int(row + m, lock->size); r++) {
        for (int c = max_int(col, 0); c < min_int(col + m, lock->size); c++) {
            if (key[r - row][c - col] == lock->cells[r][c])
                return false;
            filled += key[r - row][c - col];
        }
    }
    return filled == holes;
}

bool plain_lock_opens(const Puzzle *puzzle) {
    const int m = puzzle->key.size;
    const int n = puzzle->board.size;
    Cells keys[ROTATIONS];
    turn_key(&puzzle->key, keys);
    int holes = 0;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++)
            holes += puzzle->board.cells[r][c] == HOLE;
    }
    for (int row = 1 - m; row < n; row++) {
        for (int col = 1 - m; col < n; col++) {
            for (int rotation = 0; rotation < ROTATIONS; rotation++) {
                if (overlap_fills(keys[rotation], m, &puzzle->board, row, col, holes))
                    return true;
            }
        }
    }
    return holes == 0;
}

bool placement_opens(const Puzzle *puzzle, Placement at) {
    Cells keys[ROTATIONS];
    turn_key(&puzzle->key, keys);
    const Box key = {at.row, at.col, at.row + puzzle->key.size - 1, at.col + puzzle->key.size - 1};
    for (int r = 0; r < puzzle->board.size; r++) {
        for (int c = 0; c < puzzle->board.size; c++) {
            const int bump = box_holds(key, r, c) ? keys[at.rotation][r - at.row][c - at.col] : 0;
            if (bump + puzzle->board.cells[r][c] != 1)
                return false;
        }
    }
    return true;
}

static inline void turn(ClockGrid *hands, int n, int r, int c, int times) {
    static const int DR[] = {0, -1, 1, 0, 0};
    static const int DC[] = {0, 0, 0, -1, 1};
    for (int d = 0; d < COUNT_OF(DR); d++) {
        const int row = r + DR[d];
        const int col = c + DC[d];
        if (row >= 0 && row < n && col >= 0 && col < n)
            hands->rows[row].at[col] = (uint8_t)((hands->rows[row].at[col] + times) & 3);
    }
}

static void copy_hands(const Grid *board, ClockGrid *hands) {
    for (int r = 0; r < board->size; r++)
        memcpy(hands->rows[r].at, board->cells[r], (size_t)board->size);
}

int plain_chase(const Grid *board, int64_t *solutions) {
    const int n = board->size;
    int best = PLAIN_NO_SOLUTION;
    ClockGrid hands = {0};
    *solutions = 0;
    for (int64_t top = 0; n > 0 && top < INT64_C(1) << 2 * n; top++) {
        copy_hands(board, &hands);
        int total = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                const int times =
                    r == 0 ? (int)(top >> 2 * (n - 1 - c) & 3) : (4 - hands.rows[r - 1].at[c]) & 3;
                turn(&hands, n, r, c, times);
                total += times;
            }
        }
        bool solved = true;
        for (int c = 0; c < n; c++)
            solved = solved && hands.rows[n - 1].at[c] == 0;
        *solutions += solved;
        if (solved && (best == PLAIN_NO_SOLUTION || total < best))
            best = total;
    }
    return best;
}

bool turns_solve(const Grid *board, const ClockGrid *turns) {
    ClockGrid hands = {0};
    copy_hands(board, &hands);
    for (int i = 0; i < board->size * board->size; i++) {
        const int r = i / board->size;
        turn(&hands, board->size, r, i % board->size, turns->rows[r].at[i % board->size]);
    }
    return memcmp(&hands, &(ClockGrid){0}, sizeof hands) == 0;
}
