#include <algorithm>
#include <vector>
using namespace std;
using Grid = vector<vector<int>>;
using Bits = vector<long long>;

// $CLOCKWISE
Grid rotated(const Grid& key) {
    int M = key.size();
    Grid turned = key;
    for (int r = 0; r < M; r++)
        for (int c = 0; c < M; c++)
            turned[c][M - 1 - r] = key[r][c];
    return turned;
}

// $PACKED
Bits pack(const Grid& grid, int value) {
    Bits bits;
    for (const auto& line : grid) {
        long long word = 0;
        for (int cell : line)
            word = word * 2 + (cell == value);
        bits.push_back(word);
    }
    return bits;
}

bool solution(vector<vector<int>> key,
              vector<vector<int>> lock) {
    int M = key.size(), N = lock.size();  // @start
    // $BOX
    int top = N, left = N, bottom = -1, right = -1;  // @box
    for (int r = 0; r < N; r++)
        for (int c = 0; c < N; c++)
            if (lock[r][c] == 0) {
                top = min(top, r);
                left = min(left, c);
                bottom = max(bottom, r);
                right = max(right, c);
            }
    Bits holes = pack(lock, 0), keys[4];  // @pack
    for (int turn = 0; turn < 4; turn++) {
        keys[turn] = pack(key, 1);
        key = rotated(key);
    }
    // $OPEN_ALREADY
    if (bottom < 0) return true;  // @clear

    auto fits = [&](const Bits& key, int row, int col) {
        int end = min(M, N - row);
        for (int r = max(0, -row); r < end; r++) {
            // $SHIFT
            long long bumps = key[r] << (N - col) >> M;
            bumps &= (1LL << N) - 1;
            if (bumps != holes[row + r])  // @match
                return false;  // @reject @unfilled
        }
        return true;
    };

    // $COVERING
    for (int row = bottom - M + 1; row <= top; row++)  // @row
        for (int col = right - M + 1; col <= left; col++)  // @col
            for (int turn = 0; turn < 4; turn++)  // @turn
                if (fits(keys[turn], row, col))
                    return true;  // @opens
    return false;  // @shut
}
