def rotated(key):
    # $CLOCKWISE
    return [list(line) for line in zip(*key[::-1])]


def solution(key, lock):
    M, N = len(key), len(lock)
    pad = max(M, N)  # @start
    # $MARGIN
    size = N + 2 * pad
    padded = [[0] * size for _ in range(size)]
    for r in range(N):
        padded[pad + r][pad:pad + N] = lock[r]

    def fits(key, row, col):
        board = [line[:] for line in padded]
        for r in range(M):
            for c in range(M):
                y, x = pad + row + r, pad + col + c
                board[y][x] += key[r][c]  # @stamp
                if board[y][x] == 2:
                    return False  # $CLASH @reject
        for r in range(N):
            for c in range(N):
                if board[pad + r][pad + c] != 1:  # @check
                    return False  # $UNFILLED @unfilled
        return True

    for turn in range(4):  # @turn
        for row in range(-pad, N + pad - M + 1):  # @row
            for col in range(-pad, N + pad - M + 1):  # @col
                if fits(key, row, col):
                    return True  # @opens
        key = rotated(key)
    return False  # @shut
