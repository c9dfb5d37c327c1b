class Solution {
    int[][] turn(int[][] key) {
        int m = key.length;
        int[][] turned = new int[m][m];
        for (int r = 0; r < m; r++)
            for (int c = 0; c < m; c++)
                turned[r][c] = key[m - 1 - c][r];
        return turned;
    }

    boolean fits(int[][] key, int[][] lock, int top, int left) {
        int m = key.length, n = lock.length;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                boolean inside = r >= top && r < top + m && c >= left && c < left + m;
                int bump = inside ? key[r - top][c - left] : 0;
                if (bump + lock[r][c] != 1)
                    return false;
            }
        return true;
    }

    public boolean solution(int[][] key, int[][] lock) {
        int m = key.length, n = lock.length;
        int[][] turned = key;
        for (int i = 0; i < 4; i++, turned = turn(turned))
            for (int top = -m; top < n; top++)
                for (int left = -m; left < n; left++)
                    if (fits(turned, lock, top, left))
                        return true;
        return false;
    }
}
