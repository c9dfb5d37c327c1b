"""Prints NAME=VALUE wherever the run should show just that."""
import sys
from collections import deque
from functools import lru_cache

TABLE = [[1, 2], [3, 4]]
calls = 0
write = sys.stdout.write


class Board:
    def __init__(self, cells):
        self.cells = cells
        self.turns = 0

    def turn(self, r, c):
        self.cells[r][c] += 1
        self.turns += 1
        print(f"self.cells={self.cells}\nself.turns={self.turns}")


@lru_cache(maxsize=None)
def depth(n):
    global calls
    calls += 1
    print(f"calls={calls}\nn={n}")
    return n and 1 + depth(n - 1)


def rows(grid):
    for row in grid:
        yield row
        print(f"row={row}")


def fails(grid, level):
    grid[0][0] = level
    return fails(grid, level - 1) if level else grid[9]


class Solution:
    def solution(self, 시계):
        type, int = "own", 3
        write(f"시계={시계}\n")
        self.best = float("inf")
        self.seen = [[False] * 2 for _ in range(2)]
        self.seen[1][0] = True
        print("self.seen=[[0,0],[1,0]]\nself.best=\"inf\"")
        board = Board([row[:] for row in 시계])
        board.turn(int - 4, 0)
        print(f"board.cells={board.cells}\nboard.turns=1", file=sys.stderr)
        TABLE[0], TABLE[1] = TABLE[1], TABLE[0]
        print(f"TABLE={TABLE}")
        total = 0

        def add(k):
            nonlocal total
            total += k
        for row in rows(TABLE):
            add(sum(row))
            print(f"total={total}")
        try:
            fails(TABLE, 3)
        except IndexError:
            print(f"TABLE={TABLE}")
        grown = []
        for r in range(2):
            grown.append([])
            for c in range(2): grown[r].append(r + c); print(f"c={c}")
            print(f"grown={grown}")
        grown[0] += [7]
        print(f"grown={grown}")
        keys = [tuple(zip(*TABLE)),
                deque(deque(row) for row in TABLE)]
        keys[1][0].rotate()
        print(f"keys[0]={list(map(list, keys[0]))}\nkeys[1]={list(map(list, keys[1]))}")
        bump = lambda g: g[0].__setitem__(1, 9)
        bump(TABLE)
        print(f"TABLE={TABLE}")
        names = {-1: 5, (0, 1): 6}
        pair = (0, 1)
        if (found := names[int - 4] + names[pair]) > 0:
            print(f"found={found}\npair=[0,1]\ntype=\"own\"")
        del found
        print("found=null")
        return depth(3) + total
