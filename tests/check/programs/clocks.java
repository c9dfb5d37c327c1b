class Solution {
    public int solution(int[][] clockHands) {
        int n = clockHands.length, best = Integer.MAX_VALUE;
        for (int top = 0; top < 1 << 2 * n; top++) {
            int[][] turns = new int[n + 2][n + 2];
            int total = 0;
            boolean solved = true;
            for (int c = 1; c <= n; c++)
                total += turns[1][c] = top >> 2 * (c - 1) & 3;
            for (int r = 1; r <= n; r++)
                for (int c = 1; c <= n; c++) {
                    int above = (clockHands[r - 1][c - 1] + turns[r - 1][c] + turns[r][c - 1] + turns[r][c] + turns[r][c + 1]) % 4;
                    if (r < n)
                        total += turns[r + 1][c] = (4 - above) % 4;
                    else if (above != 0)
                        solved = false;
                }
            if (solved && total < best)
                best = total;
        }
        return best;
    }
}
