# case: [[1,1,0],[0,0,1],[0,0,0]] [[0,1,0],[1,1,1],[0,1,0]]
def solution(key, lock):
    m, n = len(key), len(lock)
    board = [[0] * (n + 2 * m) for _ in range(n + 2 * m)]
    for i in range(n):
        board[m + i][m:m + n] = lock[i]
    for x in range(m + n):
        for y in range(m + n):
            for i in range(m):
                for j in range(m):
                    board[x + i][y + j] += key[i][j]
            if all(board[m + i][m + j] == 1 for i in range(n) for j in range(n)):
                return True
            for i in range(m):
                for j in range(m):
                    board[x + i][y + j] -= 1  # clue: left-over
    return False
