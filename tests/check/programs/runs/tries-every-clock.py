# case: [[1,1],[1,0]]
from itertools import product

def press(b, r, c, k):
    for y, x in (r, c), (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= y < len(b) and 0 <= x < len(b):
            b[y][x] = (b[y][x] + k) % 4

def solution(clockHands):
    n = len(clockHands)

    def least(i):
        if i == n * n:
            return 99 * any(map(any, clockHands))
        best = 99
        for k in range(4):
            best = min(best, k + least(i + 1))
            press(clockHands, i // n, i % n, 1)
        return best
    return least(0)
