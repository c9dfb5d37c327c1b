# case: [[1,1,0],[0,0,1],[0,0,0]] [[0,1,0],[1,1,1],[0,1,0]]
def fits(k, lock):
    m, n = len(k), len(lock)
    for a in range(1 - m, n):
        for b in range(1 - m, n):
            if all(lock[r][c] + (0 <= r - a < m and 0 <= c - b < m and k[r - a][c - b]) == 1
                   for r in range(n) for c in range(n)):
                return True
    return False

def turned(a):
    return [row[::-1] for row in a]  # clue: not-a-turn

def solution(key, lock):
    keys = [key]
    for _ in range(3):
        keys.append(turned(keys[-1]))
    return any(fits(k, lock) for k in keys)
