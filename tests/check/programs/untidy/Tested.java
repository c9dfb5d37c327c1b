import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@DisplayName("A right solution, with its JUnit tests in the same class")
class Tested {
    @Test
    void example() {
        expect(1, new int[][] {{3, 3}, {3, 0}});
    }

    private void expect(int answer, int[][] board) {
        assertEquals(answer, solution(board));
    }

    int solution(int[][] board) {
        int n = board.length, best = Integer.MAX_VALUE;
        for (int top = 0; top < 1 << 2 * n; top++) {
            int[][] turns = new int[n + 2][n + 2];
            int total = 0, left = 0;
            for (int c = 1; c <= n; c++)
                total += turns[1][c] = top >> 2 * (c - 1) & 3;
            for (int r = 1; r <= n; r++)
                for (int c = 1; c <= n; c++) {
                    int hand = board[r - 1][c - 1] + turns[r - 1][c] + turns[r][c - 1] + turns[r][c] + turns[r][c + 1];
                    total += turns[r + 1][c] = -hand & 3;
                    left += r == n ? hand % 4 : 0;
                }
            if (left == 0)
                best = Math.min(best, total);
        }
        return best;
    }
}
