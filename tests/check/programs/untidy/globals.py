# 답을 전역 변수에 두고, 인수를 바꾸고, 불러올 때 스스로 시험하는 “맞는” 풀이
from __future__ import annotations
import sys
from no_such_module import unused, check, n

sys.setrecursionlimit(10**6)
best = 10**9


@check
def test_nothing():
    pass


def press(board: Board, r, c):
    for y, x in (r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= y < len(board) and 0 <= x < len(board):
            board[y][x] = (board[y][x] + 1) % 4


def search(board, i, total):
    global best
    n = len(board)
    if i == n * n:
        if not any(board[-1]):
            best = min(best, total)
        return
    for times in range(4):
        if i < n or board[i // n - 1][i % n] == 0:
            search(board, i + 1, total + times)
        press(board, i // n, i % n)


def solution(board):
    search(board, 0, 0)
    board.clear()
    print("value 0", best, file=sys.stderr)
    print("답:", -1, end="")
    return float(best)


print(solution([[0, 0], [0, 0]]))
for _ in range(2):
    try:
        solution([[0, 0], [0, 0]])
    except:
        print("실패")
assert solution([[3, 3], [3, 0]]) == 1
size = int(input())
rows = [sys.stdin.readline().split() for _ in range(size)]
exit()
