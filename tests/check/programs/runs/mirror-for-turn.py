def rotate(a):
    m = len(a)
    res = [[0] * m for _ in range(m)]
    for i in range(m):
        for j in range(m):
            res[i][m - 1 - j] = a[i][j]  # clue: not-a-turn
    return res

def is_open(board, m, n):
    for i in range(n):
        for j in range(n):
            if board[m + i][m + j] != 1:
                return False
    return True

def solution(key, lock):
    m, n = len(key), len(lock)
    size = n + 2 * m
    board = [[0] * size for _ in range(size)]
    for i in range(n):
        for j in range(n):
            board[m + i][m + j] = lock[i][j]
    for _ in range(4):
        key = rotate(key)
        for x in range(1, m + n):
            for y in range(1, m + n):
                for i in range(m):
                    for j in range(m):
                        board[x + i][y + j] += key[i][j]
                if is_open(board, m, n):
                    return True
                for i in range(m):
                    for j in range(m):
                        board[x + i][y + j] -= key[i][j]
    return False
