# case: [[1,1,0],[0,0,1],[0,0,0]] [[0,1,0],[1,1,1],[0,1,0]]
def fits(k, lock):
    m, n = len(k), len(lock)
    for a in range(1 - m, n):
        for b in range(1 - m, n):
            if all(lock[r][c] + (0 <= r - a < m and 0 <= c - b < m and k[r - a][c - b]) == 1
                   for r in range(n) for c in range(n)):
                return True
    return False

def solution(key, lock):
    m = len(key)
    for _ in range(4):
        turned = [[None] * m] * m  # clue: shared-rows
        for i in range(m):
            for j in range(m):
                turned[i][j] = key[m - 1 - j][i]
        if fits(turned, lock):
            return True
    return False
