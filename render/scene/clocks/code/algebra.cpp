#include <algorithm>
#include <climits>
#include <numeric>
#include <utility>
#include <vector>
using namespace std;
using Row = vector<int>;
using Grid = vector<Row>;

Row subtract(Row a, const Row& b, int factor) {
    for (size_t c = 0; c < a.size(); c++)
        a[c] = (a[c] + (4 - factor) * b[c]) % 4;
    return a;
}

// $ELIMINATE
Row eliminate(Grid& eqs) {
    int n = eqs.size();
    Row order;
    for (int lead : {1, 2}) {  // $NO_INVERSE
        int first = order.size();
        for (int col = 0; col < n; col++) {
            int p = order.size(), i = p;
            while (i < n && !(eqs[i][col] & lead)) i++;
            if (i == n) continue;
            swap(eqs[p], eqs[i]);  // @swap
            if (eqs[p][col] == 3)  // 3 * 3 % 4 == 1
                for (int& x : eqs[p]) x = 3 * x % 4;  // @scale
            for (i = first; i < n; i++) {
                if (i == p) continue;
                int factor = eqs[i][col] / lead;
                eqs[i] = subtract(eqs[i], eqs[p], factor);  // @subtract
            }
            order.push_back(col);
        }
    }
    for (int col = 0; col < n; col++)
        if (!count(order.begin(), order.end(), col))
            order.push_back(col);
    return order;
}

bool holds(const Row& eq, const Row& top) {
    int sum = inner_product(top.begin(), top.end(),
                            eq.begin(), 0);
    return sum % 4 == eq.back();
}

Grid solve(Grid eqs) {
    int n = eqs.size();
    Row order = eliminate(eqs);
    Grid tops = {Row(n)};
    // $BACKWARDS
    for (int i = n - 1; i >= 0; i--) {
        Grid kept;
        for (Row top : tops)
            for (int x = 0; x < 4; x++) {
                top[order[i]] = x;
                if (holds(eqs[i], top))
                    kept.push_back(top);
            }
        tops = kept;
    }
    sort(tops.begin(), tops.end());
    return tops;
}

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
    Row error = chase(clockHands, Row(n)).first;  // @baseline
    Grid eqs(n);
    for (int col = 0; col < n; col++) {
        Row top(n);
        top[col] = 1;
        Row last = chase(clockHands, top).first;
        Row pattern = subtract(last, error, 1);  // @probe
        for (int i = 0; i < n; i++)
            eqs[i].push_back(pattern[i]);
    }
    // $CANCEL
    for (int i = 0; i < n; i++)
        eqs[i].push_back((4 - error[i]) % 4);  // @system
    Grid tops = solve(eqs);  // @count
    if (tops.empty()) return -1;  // @contradiction
    for (const Row& top : tops) {  // @try
        int total = chase(clockHands, top).second;  // @stuck
        best = min(best, total);  // @solved @skip
    }
    return best;  // @end
}
