# case: [[1,1,0],[0,0,1],[0,0,0]] [[0,1,0],[1,1,1],[0,1,0]]
def fits(k, lock):
    m, n = len(k), len(lock)
    for a in range(1 - m, n):
        for b in range(1 - m, n):
            if all(lock[r][c] + (0 <= r - a < m and 0 <= c - b < m and k[r - a][c - b]) == 1
                   for r in range(n) for c in range(n)):
                return True
    return False

def transposed(a):
    m = len(a)
    t = [[0] * m for _ in range(m)]
    for i in range(m):
        for j in range(m):
            t[j][i] = a[i][j]
    return t

def solution(key, lock):
    for turn in range(4):
        if turn % 2:
            key = transposed(key)
            key = [row[::-1] for row in key]
        else:
            key.reverse()
            for i in range(len(key)):
                for j in range(i):
                    key[i][j], key[j][i] = key[j][i], key[i][j]
        if fits(key, lock):
            return True
    return False
