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
    int M = key.size(), N = lock.size(), holes = 0;  // @start
    for (const auto& line : lock)
        holes += count(line.begin(), line.end(), 0);
    Grid keys[4] = {key};
    for (int turn = 1; turn < 4; turn++)
        keys[turn] = rotated(keys[turn - 1]);

    auto fits = [&](const Grid& key, int row, int col) {
        int filled = 0;
        int top = max(0, -row), left = max(0, -col);
        for (int r = top; r < min(M, N - row); r++)
            for (int c = left; c < min(M, N - col); c++) {
                if (key[r][c] == lock[row + r][col + c])  // @compare
                    return false;  // $CLASH_OR_GAP @reject
                filled += key[r][c];  // @fill
            }
        return filled == holes;  // @unfilled
    };

    // $TOUCHING
    for (int row = 1 - M; row < N; row++)  // @row
        for (int col = 1 - M; col < N; col++)  // @col
            for (int turn = 0; turn < 4; turn++)  // @turn
                if (fits(keys[turn], row, col))
                    return true;  // @opens
    // $OPEN_ALREADY
    return holes == 0;  // @clear @shut
}
