# case: [[1,1],[1,0]]
from itertools import product

def press(b, r, c, k):
    for y, x in (r, c), (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= y < len(b) and 0 <= x < len(b):
            b[y][x] = (b[y][x] + k) % 4

def solution(clockHands):
    n, best = len(clockHands), 99
    for top in product(range(4), repeat=n):
        done = []
        for r in range(n):
            for c in range(n):
                k = -clockHands[r - 1][c] % 4 if r else top[c]
                press(clockHands, r, c, k)
                done.append((r, c, k))
        if not any(clockHands[-1]):
            best = min(best, sum(k for _, _, k in done))
        for r, c, k in done:
            press(clockHands, r, c, 4 - k)
    return best
