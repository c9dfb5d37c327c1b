from math import inf


def subtract(a, b, factor=1):
    return [(x - factor * y) % 4 for x, y in zip(a, b)]


def eliminate(eqs):
    # $ELIMINATE
    n, order = len(eqs), []
    for lead in 1, 2:  # $NO_INVERSE
        first = len(order)
        for col in range(n):
            p = i = len(order)
            while i < n and not eqs[i][col] & lead:
                i += 1
            if i == n:
                continue
            eqs[p], eqs[i] = eqs[i], eqs[p]  # @swap
            if eqs[p][col] == 3:  # 3 * 3 % 4 == 1
                eqs[p] = [3 * x % 4 for x in eqs[p]]  # @scale
            for i in range(first, n):
                if i == p:
                    continue
                factor = eqs[i][col] // lead
                eqs[i] = subtract(eqs[i], eqs[p], factor)  # @subtract
            order.append(col)
    return order + [c for c in range(n) if c not in order]


def holds(eq, top):
    return sum(a * x for a, x in zip(eq, top)) % 4 == eq[-1]


def solve(eqs):
    order = eliminate(eqs)
    tops = [[0] * len(eqs)]
    # $BACKWARDS
    for eq, col in zip(eqs[::-1], order[::-1]):
        tops = [top[:col] + [x] + top[col + 1:]
                for top in tops for x in range(4)]
        tops = [top for top in tops if holds(eq, top)]
    return sorted(tops)


def chase(hands, top):
    # $CHASE
    n, total = len(hands), 0
    # $SPARE
    board = [line + [0] for line in hands] + [[0] * n]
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
    error, _ = chase(clockHands, [0] * n)  # @baseline
    patterns = []
    for col in range(n):
        top = [int(c == col) for c in range(n)]
        last, _ = chase(clockHands, top)
        pattern = subtract(last, error)  # @probe
        patterns.append(pattern)
    # $CANCEL
    targets = [-hand % 4 for hand in error]
    eqs = [list(eq) for eq in zip(*patterns, targets)]  # @system
    tops = solve(eqs)  # @count
    if not tops:
        return -1  # @contradiction
    for top in tops:  # @try
        _, total = chase(clockHands, top)  # @stuck
        best = min(best, total)  # @solved @skip
    return best  # @end
