#include <vector>
using namespace std;

int solution(vector<vector<int>> clockHands) {
    int n = clockHands.size(), best = 1e9;
    for (int top = 0; top < 1 << 2 * n; top++) {
        int turns[10][10] = {};
        int total = 0;
        bool solved = true;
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
