import java.util.Arrays;

class Solution {
    static final int[] DR = {0, -1, 1, 0, 0};
    static final int[] DC = {0, 0, 0, -1, 1};
    int n, total;

    public int solution(int[][] clockHands) {
        n = clockHands.length;  // @start
        int best = Integer.MAX_VALUE;
        int[] top = new int[n], done = new int[n];
        // $BASE_FOUR
        for (int k = 0; k < 1 << (2 * n); k++) {  // @try
            for (int c = 0; c < n; c++)
                top[c] = (k >> (2 * (n - 1 - c))) % 4;
            int[] last = chase(clockHands, top);
            if (Arrays.equals(last, done))  // @stuck
                best = Math.min(best, total);  // @solved
        }
        return best < Integer.MAX_VALUE ? best : -1;  // @end
    }

    // $CHASE_SETS_TOTAL
    int[] chase(int[][] hands, int[] top) {
        int[][] board = new int[n][];
        Arrays.setAll(board, r -> hands[r].clone());
        total = 0;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                int times;
                if (r == 0)
                    times = top[c];  // @chosen
                else  // $FORCED
                    times = (4 - board[r - 1][c]) % 4;  // @forced
                turn(board, r, c, times);
                total += times;
            }
        return board[n - 1];
    }

    // $TURN
    void turn(int[][] board, int r, int c, int times) {
        for (int d = 0; d < 5; d++) {
            int y = r + DR[d], x = c + DC[d];
            if (0 <= y && y < n && 0 <= x && x < n)
                board[y][x] = (board[y][x] + times) % 4;
        }
    }
}
