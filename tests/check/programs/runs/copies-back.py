# case: [[1,1],[1,0]]
def press(b, r, c, k):
    for y, x in (r, c), (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= y < len(b) and 0 <= x < len(b):
            b[y][x] = (b[y][x] + k) % 4

def least(b, c):
    n = len(b)
    if c == n:
        total = 0
        for r in range(1, n):
            for c in range(n):
                k = -b[r - 1][c] % 4
                press(b, r, c, k)
                total += k
        return 99 if any(b[-1]) else total
    saved, best = [row[:] for row in b], 99
    for k in range(4):
        press(b, 0, c, k)
        best = min(best, k + least(b, c + 1))
        for r in range(n):
            b[r][:] = saved[r]
    return best

def solution(clockHands):
    return least(clockHands, 0)
