def rotated(key):
    # $CLOCKWISE
    return [list(line) for line in zip(*key[::-1])]


def solution(key, lock):
    M, N = len(key), len(lock)  # @start
    holes = sum(line.count(0) for line in lock)
    keys = [key]
    for _ in range(3):
        keys.append(rotated(keys[-1]))

    def fits(key, row, col):
        filled = 0
        for r in range(max(0, -row), min(M, N - row)):
            for c in range(max(0, -col), min(M, N - col)):
                if key[r][c] == lock[row + r][col + c]:  # @compare
                    return False  # $CLASH_OR_GAP @reject
                filled += key[r][c]  # @fill
        return filled == holes  # @unfilled

    # $TOUCHING
    for row in range(1 - M, N):  # @row
        for col in range(1 - M, N):  # @col
            for turn in range(4):  # @turn
                if fits(keys[turn], row, col):
                    return True  # @opens
    # $OPEN_ALREADY
    return holes == 0  # @clear @shut
