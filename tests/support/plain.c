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
            /* NOLINTNEXTLINE(clang-analyzer-core.Undefined*): turn_key has set every cell */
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

int key_over(const Puzzle *puzzle, Placement at, int row, int col) {
    const int last = puzzle->key.size - 1;
    Cell cell = {row - at.row, col - at.col};
    if (!box_holds((Box){0, 0, last, last}, cell.row, cell.col))
        return -1;
    for (int i = 0; i < at.rotation; i++) /* back to where it was given */
        cell = (Cell){last - cell.col, cell.row};
    return puzzle->key.cells[cell.row][cell.col];
}

bool placement_opens(const Puzzle *puzzle, Placement at) {
    for (int r = 0; r < puzzle->board.size; r++) {
        for (int c = 0; c < puzzle->board.size; c++) {
            if ((key_over(puzzle, at, r, c) == BUMP) == puzzle->board.cells[r][c])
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

PlainAttempt plain_attempt(const Grid *board, const ClockRow *top_row) {
    const int n = board->size;
    PlainAttempt done = {0};
    copy_hands(board, &done.hands);
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            const int times = r == 0 ? top_row->at[c] : (4 - done.hands.rows[r - 1].at[c]) & 3;
            turn(&done.hands, n, r, c, times);
            done.turns.rows[r].at[c] = (uint8_t)times;
            done.total += times;
        }
    }
    for (int c = 0; c < n; c++)
        done.wrong += done.hands.rows[n - 1].at[c] != 0;
    return done;
}

/* Clock (r, c) is at [r + 1][c + 1], so that no neighbour is out of bounds. */
typedef uint8_t Bordered[MAX_CLOCKS_SIZE + 2][MAX_CLOCKS_SIZE + 2];

static int sum_turns(Bordered turns, int n) {
    int total = 0;
    for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= n; c++)
            total += turns[r][c];
    }
    return total;
}

/* Each row's turns follow from the two above it, so the board is neither copied nor changed. A top
 * row solves it if the row below the last would need no turn. */
int plain_chase(const Grid *board, int64_t *solutions) {
    const int n = board->size;
    int best = PLAIN_NO_SOLUTION;
    Bordered turns = {{0}};
    *solutions = 0;
    for (int64_t top = 0; top < INT64_C(1) << 2 * n; top++) {
        for (int c = 1; c <= n; c++)
            turns[1][c] = (uint8_t)(top >> 2 * (n - c) & 3);
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++)
                turns[r + 1][c] = (uint8_t)(-(board->cells[r - 1][c - 1] + turns[r - 1][c] +
                                              turns[r][c - 1] + turns[r][c] + turns[r][c + 1]) &
                                            3);
        }
        int right = 0;
        while (right < n && turns[n + 1][right + 1] == 0)
            right++;
        if (right < n)
            continue;
        const int total = sum_turns(turns, n);
        best = ++*solutions == 1 ? total : min_int(best, total);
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
