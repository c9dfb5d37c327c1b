# case: [[1,1,0],[0,0,1],[0,0,0]] [[0,1,0],[1,1,1],[0,1,0]]
def moved(key, dr, dc):
    m = len(key)
    return [[key[r - dr][c - dc] if 0 <= r - dr < m and 0 <= c - dc < m else 0 for c in range(m)]
            for r in range(m)]

def solution(key, lock):
    n = len(lock)
    for _ in range(4):
        for dr in range(1 - n, n):
            for dc in range(1 - n, n):
                over = moved(key, dr, dc)
                if all(over[r][c] != lock[r][c] for r in range(n) for c in range(n)):
                    return True
        key = [list(row) for row in zip(*key[::-1])]
    return False
