def solution(key, lock):
    m, n = len(key), len(lock)
    for _ in range(4):
        key = [list(r) for r in zip(*key[::-1])]
        for dx in range(-m + 1, n):
            for dy in range(-m + 1, n):
                tmp = [row[:] for row in lock]
                for i in range(m):
                    for j in range(m):
                        if dx + i < n and dy + j < n:
                            tmp[dx + i][dy + j] += key[i][j]  # clue: negative-index
                if all(v == 1 for row in tmp for v in row):
                    return True
    return False
