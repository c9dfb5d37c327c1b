def rotated(key):
    # $CLOCKWISE
    return [list(line) for line in zip(*key[::-1])]


def pack(grid, value):
    # $PACKED
    return [sum(1 << i for i, cell in enumerate(line[::-1])
                if cell == value) for line in grid]


def solution(key, lock):
    M, N = len(key), len(lock)  # @start
    # $BOX
    top, left, bottom, right = N, N, -1, -1  # @box
    for r in range(N):
        for c in range(N):
            if lock[r][c] == 0:
                top, bottom = min(top, r), max(bottom, r)
                left, right = min(left, c), max(right, c)
    holes, keys = pack(lock, 0), []  # @pack
    for _ in range(4):
        keys.append(pack(key, 1))
        key = rotated(key)
    # $OPEN_ALREADY
    if bottom < 0:
        return True  # @clear

    def fits(key, row, col):
        for r in range(max(0, -row), min(M, N - row)):
            # $SHIFT
            bumps = (key[r] << (N - col) >> M) % (1 << N)
            if bumps != holes[row + r]:  # @match
                return False  # @reject @unfilled
        return True

    # $COVERING
    for row in range(bottom - M + 1, top + 1):  # @row
        for col in range(right - M + 1, left + 1):  # @col
            for turn in range(4):  # @turn
                if fits(keys[turn], row, col):
                    return True  # @opens
    return False  # @shut
