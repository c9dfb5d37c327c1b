#include <vector>
using namespace std;

vector<vector<int>> turn(vector<vector<int>> key) {
    int m = key.size();
    vector<vector<int>> turned = key;
    for (int r = 0; r < m; r++)
        for (int c = 0; c < m; c++)
            turned[r][c] = key[m - 1 - c][r];
    return turned;
}

bool fits(const vector<vector<int>> &key, const vector<vector<int>> &lock, int top, int left) {
    int m = key.size(), n = lock.size();
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            bool inside = r >= top && r < top + m && c >= left && c < left + m;
            int bump = inside ? key[r - top][c - left] : 0;
            if (bump + lock[r][c] != 1)
                return false;
        }
    return true;
}

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    int m = key.size(), n = lock.size();
    vector<vector<int>> turned = key;
    for (int i = 0; i < 4; i++, turned = turn(turned))
        for (int top = -m; top < n; top++)
            for (int left = -m; left < n; left++)
                if (fits(turned, lock, top, left))
                    return true;
    return false;
}
