#include <algorithm>
#include <climits>
#include <utility>
#include <vector>
using namespace std;
using Row = vector<int>;
using Grid = vector<Row>;

// $TURN
void turn(Grid& board, int r, int c, int times) {
    const int DR[] = {0, -1, 1, 0, 0};
    const int DC[] = {0, 0, 0, -1, 1};
    int n = board.size();
    for (int d = 0; d < 5; d++) {
        int y = r + DR[d], x = c + DC[d];
        if (0 <= y && y < n && 0 <= x && x < n)
            board[y][x] = (board[y][x] + times) % 4;
    }
}

// $CHASE
pair<Row, int> chase(Grid board, const Row& top) {
    int n = board.size(), total = 0;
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
    return {board[n - 1], total};
}

int solution(vector<vector<int>> clockHands) {
    int n = clockHands.size(), best = INT_MAX;  // @start
    Row top(n), done(n);
    // $BASE_FOUR
    for (int k = 0; k < 1 << (2 * n); k++) {  // @try
        for (int c = 0; c < n; c++)
            top[c] = (k >> (2 * (n - 1 - c))) % 4;
        auto [last, total] = chase(clockHands, top);
        if (last == done)  // @stuck
            best = min(best, total);  // @solved
    }
    return best < INT_MAX ? best : -1;  // @end
}
