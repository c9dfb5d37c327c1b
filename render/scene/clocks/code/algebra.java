import java.util.*;

class Solution {
    static final int[] DR = {0, -1, 1, 0, 0};
    static final int[] DC = {0, 0, 0, -1, 1};
    int n, total;

    public int solution(int[][] clockHands) {
        n = clockHands.length;  // @start
        int[] error = chase(clockHands, new int[n]);  // @baseline
        int[][] eqs = new int[n][n + 1];
        for (int col = 0; col < n; col++) {
            int[] top = new int[n];
            top[col] = 1;
            int[] pattern = chase(clockHands, top);
            subtract(pattern, error, 1);  // @probe
            for (int i = 0; i < n; i++)
                eqs[i][col] = pattern[i];
        }
        // $CANCEL
        for (int i = 0; i < n; i++)
            eqs[i][n] = (4 - error[i]) % 4;  // @system
        List<int[]> tops = solve(eqs);  // @count
        if (tops.isEmpty()) return -1;  // @contradiction
        int best = Integer.MAX_VALUE;
        for (int[] top : tops) {  // @try
            chase(clockHands, top);  // @stuck
            best = Math.min(best, total);  // @solved @skip
        }
        return best;  // @end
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

    List<int[]> solve(int[][] eqs) {
        List<Integer> order = eliminate(eqs);
        List<int[]> tops = List.of(new int[n]);
        // $BACKWARDS
        for (int i = n - 1; i >= 0; i--) {
            List<int[]> kept = new ArrayList<>();
            for (int[] top : tops)
                for (int x = 0; x < 4; x++) {
                    top[order.get(i)] = x;
                    if (holds(eqs[i], top))
                        kept.add(top.clone());
                }
            tops = kept;
        }
        tops.sort(Arrays::compare);
        return tops;
    }

    boolean holds(int[] eq, int[] top) {
        int sum = 0;
        for (int c = 0; c < n; c++) sum += eq[c] * top[c];
        return sum % 4 == eq[n];
    }

    // $ELIMINATE
    List<Integer> eliminate(int[][] eqs) {
        List<Integer> order = new ArrayList<>();
        // $NO_INVERSE
        for (int lead = 1; lead <= 2; lead++) {
            int first = order.size();
            for (int col = 0; col < n; col++) {
                int p = order.size(), i = p;
                while (i < n && (eqs[i][col] & lead) == 0)
                    i++;
                if (i == n) continue;
                Collections.swap(Arrays.asList(eqs), p, i);  // @swap
                if (eqs[p][col] == 3)  // 3 * 3 % 4 == 1
                    for (int c = 0; c <= n; c++)
                        eqs[p][c] = 3 * eqs[p][c] % 4;  // @scale
                for (i = first; i < n; i++) {
                    if (i == p) continue;
                    int factor = eqs[i][col] / lead;
                    subtract(eqs[i], eqs[p], factor);  // @subtract
                }
                order.add(col);
            }
        }
        for (int col = 0; col < n; col++)
            if (!order.contains(col)) order.add(col);
        return order;
    }

    void subtract(int[] a, int[] b, int factor) {
        for (int c = 0; c < a.length; c++)
            a[c] = Math.floorMod(a[c] - factor * b[c], 4);
    }
}
