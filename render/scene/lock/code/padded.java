class Solution {
    int M, N, pad;

    public boolean solution(int[][] key, int[][] lock) {
        M = key.length;
        N = lock.length;
        pad = Math.max(M, N);  // @start
        int last = N + pad - M;
        for (int turn = 0; turn < 4; turn++) {  // @turn
            for (int row = -pad; row <= last; row++)  // @row
                for (int col = -pad; col <= last; col++)  // @col
                    if (fits(key, padded(lock), row, col))
                        return true;  // @opens
            key = rotated(key);
        }
        return false;  // @shut
    }

    boolean fits(int[][] key, int[][] board,
                 int row, int col) {
        for (int r = 0; r < M; r++)
            for (int c = 0; c < M; c++) {
                int y = pad + row + r, x = pad + col + c;
                board[y][x] += key[r][c];  // @stamp
                if (board[y][x] == 2)
                    return false;  // $CLASH @reject
            }
        for (int r = 0; r < N; r++)
            for (int c = 0; c < N; c++)
                if (board[pad + r][pad + c] != 1)  // @check
                    return false;  // $UNFILLED @unfilled
        return true;
    }

    // $MARGIN
    int[][] padded(int[][] lock) {
        int[][] board = new int[N + 2 * pad][N + 2 * pad];
        for (int r = 0; r < N; r++)
            for (int c = 0; c < N; c++)
                board[pad + r][pad + c] = lock[r][c];
        return board;
    }

    // $CLOCKWISE
    int[][] rotated(int[][] key) {
        int[][] turned = new int[M][M];
        for (int r = 0; r < M; r++)
            for (int c = 0; c < M; c++)
                turned[c][M - 1 - r] = key[r][c];
        return turned;
    }
}
