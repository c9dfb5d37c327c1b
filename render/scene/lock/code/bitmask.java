class Solution {
    int M, N;

    public boolean solution(int[][] key, int[][] lock) {
        M = key.length;  // @start
        N = lock.length;
        // $BOX
        int top = N, left = N, bottom = -1, right = -1;  // @box
        for (int r = 0; r < N; r++)
            for (int c = 0; c < N; c++)
                if (lock[r][c] == 0) {
                    top = Math.min(top, r);
                    left = Math.min(left, c);
                    bottom = Math.max(bottom, r);
                    right = Math.max(right, c);
                }
        long[] holes = pack(lock, 0);  // @pack
        long[][] keys = new long[4][];
        for (int turn = 0; turn < 4; turn++) {
            keys[turn] = pack(key, 1);
            key = rotated(key);
        }
        // $OPEN_ALREADY
        if (bottom < 0) return true;  // @clear

        // $COVERING
        int row0 = bottom - M + 1, col0 = right - M + 1;
        for (int row = row0; row <= top; row++)  // @row
            for (int col = col0; col <= left; col++)  // @col
                for (int turn = 0; turn < 4; turn++)  // @turn
                    if (fits(keys[turn], holes, row, col))
                        return true;  // @opens
        return false;  // @shut
    }

    boolean fits(long[] key, long[] holes,
                 int row, int col) {
        int end = Math.min(M, N - row);
        for (int r = Math.max(0, -row); r < end; r++) {
            // $SHIFT
            long bumps = key[r] << (N - col) >> M;
            bumps &= (1L << N) - 1;
            if (bumps != holes[row + r])  // @match
                return false;  // @reject @unfilled
        }
        return true;
    }

    // $PACKED
    long[] pack(int[][] grid, int value) {
        long[] bits = new long[grid.length];
        for (int r = 0; r < grid.length; r++)
            for (int cell : grid[r])
                bits[r] = bits[r] * 2
                        + (cell == value ? 1 : 0);
        return bits;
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
