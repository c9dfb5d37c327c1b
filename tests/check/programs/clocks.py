from itertools import product


def chase(board, top):
    n = len(board)
    hands = [row + [0] for row in board] + [[0] * (n + 1)]
    total = 0
    for r in range(n):
        for c in range(n):
            times = top[c] if r == 0 else (4 - hands[r - 1][c]) % 4
            if times:
                total += times
                for y, x in (r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    hands[y][x] = (hands[y][x] + times) % 4
    return total, not any(hands[n - 1][:n])


def solution(clockHands):
    best = float("inf")
    for top in product(range(4), repeat=len(clockHands)):
        total, solved = chase(clockHands, top)
        if solved:
            best = min(best, total)
    return best
