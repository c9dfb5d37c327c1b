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
    for turn in range(4):
        old = key
        if turn % 2:
            key = [[0] * m for _ in range(m)]
            for i in range(m):
                for j in range(m):
                    key[j][~i] = old[i][j]
        else:
            key = []
            for j in range(m):
                key.append([])
                for i in range(m):
                    key[-1].append(old[-1 - i][j])
        if fits(key, lock):
            return True
    return False
