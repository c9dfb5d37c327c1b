# case: [[1,1,0],[0,0,1],[0,0,0]] [[0,1,0],[1,1,1],[0,1,0]]
def fits(k, lock):
    m, n = len(k), len(lock)
    for a in range(1 - m, n):
        for b in range(1 - m, n):
            if all(lock[r][c] + (0 <= r - a < m and 0 <= c - b < m and k[r - a][c - b]) == 1
                   for r in range(n) for c in range(n)):
                return True
    return False

key = [[1, 0], [1, 1]]

def turned(key):
    return [list(row) for row in zip(*key[::-1])]

def bumps(grid):
    return [(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell]

def padded(grid, margin):
    blank = [[0] * (len(grid) + 2 * margin) for _ in range(margin)]
    return blank + [[0] * margin + row + [0] * margin for row in grid] + blank

def solution(key, lock):
    if not bumps(key) or not padded(key, len(lock)):
        return False
    for _ in range(4):
        lock = turned(lock)
        if fits(key, lock):
            return True
    return False
