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
    for _ in range(4):
        key = list(zip(*key))  # clue: not-a-turn
        if fits(key, lock):
            return True
    return False
