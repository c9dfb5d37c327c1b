from itertools import product
from math import inf


def chase(hands, top):
    # $CHASE
    n, total = len(hands), 0
    # $SPARE
    board = [line + [0] for line in hands] + [[0] * (n + 1)]
    for r in range(n):
        above, here = board[r - 1], board[r]
        below = board[r + 1]
        for c in range(n):
            if r == 0:
                times = top[c]  # @chosen
            else:  # $FORCED
                times = (4 - above[c]) % 4  # @forced
            above[c] += times
            here[c - 1] += times
            here[c] += times
            here[c + 1] += times
            below[c] += times
            total += times
    return [hand % 4 for hand in board[n - 1][:n]], total


def solution(clockHands):
    n, best = len(clockHands), inf  # @start
    for top in product(range(4), repeat=n):  # @try
        last, total = chase(clockHands, top)
        if not any(last):  # @stuck
            best = min(best, total)  # @solved
    return best if best < inf else -1  # @end
