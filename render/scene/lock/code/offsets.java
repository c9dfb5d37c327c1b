class Solution {
    int M, N, holes;

    public boolean solution(int[][] key, int[][] lock) {
        M = key.length;  // @start
        N = lock.length;
        holes = 0;
        for (int[] line : lock)
            for (int cell : line)
                if (cell == 0) holes++;
        int[][][] keys = {key, null, null, null};
        for (int turn = 1; turn < 4; turn++)
            keys[turn] = rotated(keys[turn - 1]);

        // $TOUCHING
        for (int row = 1 - M; row < N; row++)  // @row
            for (int col = 1 - M; col < N; col++)  // @col
                for (int turn = 0; turn < 4; turn++)  // @turn
                    if (fits(keys[turn], lock, row, col))
                        return true;  // @opens
        // $OPEN_ALREADY
        return holes == 0;  // @clear @shut
    }

    boolean fits(int[][] key, int[][] lock,
                 int row, int col) {
        int filled = 0;
        int top = Math.max(0, -row);
        int left = Math.max(0, -col);
        for (int r = top; r < M && row + r < N; r++)
            for (int c = left; c < M && col + c < N; c++) {
                if (key[r][c] == lock[row + r][col + c])  // @compare
                    return false;  // $CLASH_OR_GAP @reject
                filled += key[r][c];  // @fill
            }
        return filled == holes;  // @unfilled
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
