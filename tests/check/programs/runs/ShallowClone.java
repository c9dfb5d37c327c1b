import java.util.*;
class Solution {
    int n, best = Integer.MAX_VALUE;
    int[] dr = {0, 1, -1, 0, 0}, dc = {0, 0, 0, 1, -1};
    void press(int[][] b, int r, int c, int k) {
        for (int d = 0; d < 5; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nc < 0 || nr >= n || nc >= n) continue;
            b[nr][nc] = (b[nr][nc] + k) % 4;  // clue: left-over
        }
    }
    void dfs(int[][] b, int c, int cnt) {
        if (c == n) {
            int[][] t = b.clone();  // clue: shared-rows
            for (int r = 1; r < n; r++)
                for (int j = 0; j < n; j++) {
                    int k = (4 - t[r - 1][j]) % 4;
                    press(t, r, j, k);
                    cnt += k;
                }
            for (int v : t[n - 1]) if (v != 0) return;
            best = Math.min(best, cnt);
            return;
        }
        for (int k = 0; k < 4; k++) {
            press(b, 0, c, k);
            dfs(b, c + 1, cnt + k);
            press(b, 0, c, 4 - k);
        }
    }
    public int solution(int[][] clockHands) {
        n = clockHands.length;
        dfs(clockHands, 0, 0);
        return best;
    }
}
