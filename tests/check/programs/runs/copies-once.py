# case: [[1,1],[1,0]]
from itertools import product

def press(b, r, c, k):
    for y, x in (r, c), (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= y < len(b) and 0 <= x < len(b):
            b[y][x] = (b[y][x] + k) % 4  # clue: left-over

def solution(clockHands):
    n, best = len(clockHands), 99
    b = [row[:] for row in clockHands]
    for top in product(range(4), repeat=n):
        total = 0
        for r in range(n):
            for c in range(n):
                k = -b[r - 1][c] % 4 if r else top[c]
                press(b, r, c, k)
                total += k
        if not any(b[-1]):
            best = min(best, total)
    return best
