#include <algorithm>
#include <vector>
using namespace std;
using Grid = vector<vector<int>>;

// $CLOCKWISE
Grid rotated(const Grid& key) {
    int M = key.size();
    Grid turned = key;
    for (int r = 0; r < M; r++)
        for (int c = 0; c < M; c++)
            turned[c][M - 1 - r] = key[r][c];
    return turned;
}

bool solution(vector<vector<int>> key,
              vector<vector<int>> lock) {
    int M = key.size(), N = lock.size();
    int pad = max(M, N);  // @start
    // $MARGIN
    Grid padded(N + 2 * pad, vector<int>(N + 2 * pad));
    for (int r = 0; r < N; r++)
        for (int c = 0; c < N; c++)
            padded[pad + r][pad + c] = lock[r][c];

    auto fits = [&](int row, int col) {
        Grid board = padded;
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
    };

    for (int turn = 0; turn < 4; turn++) {  // @turn
        for (int row = -pad; row <= N + pad - M; row++)  // @row
            for (int col = -pad; col <= N + pad - M; col++)  // @col
                if (fits(row, col))
                    return true;  // @opens
        key = rotated(key);
    }
    return false;  // @shut
}
