// A right solution with macros, a global answer, a function that never returns, and its own main.
#include <iostream>
#include <vector>
#define int long long
#define value first
using namespace std;

int best = 1e9, n;
vector<int> steps = {0, -1, 0, 1, 0, 0};

int press(vector<vector<int>> &board, int r, int c) {
    for (int d = 0; d < 5; d++) {
        int y = r + steps[d], x = c + steps[d + 1];
        if (y >= 0 && y < n && x >= 0 && x < n)
            ++board[y][x] %= 4;
    }
}

void solution(vector<vector<int>> &board, int i, int total) {
    if (i == n * n) {
        if (board[n - 1] == vector<int>(n))
            best = min(best, total);
        return;
    }
    for (int times = 0; times < 4; times++) {
        if (i < n || board[i / n - 1][i % n] == 0)
            solution(board, i + 1, total + times);
        press(board, i / n, i % n);
    }
}

int solution(vector<vector<int>> &board) {
    n = board.size();
    solution(board, 0, 0);
    cout << -1 << endl;
    return best;
}

void main() {
    cin >> n;
}
