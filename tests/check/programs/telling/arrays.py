"""Prints NAME=VALUE wherever the run should show just that."""
import numpy as np


def solution(clockHands):
    board = np.pad(np.array(clockHands), 1)
    print(f"board={board.tolist()}")
    view = board[1:3, 1:3]
    view += np.rot90(view).copy()
    print(f"board={board.tolist()}\nview={view.tolist()}")
    floats = np.zeros((2, 2))
    for i in np.arange(2):
        floats[i - 1, i] = 2
        print(f"i={i}\nfloats={floats.astype(int).tolist()}")
    lines = list(view)
    lines[0][0] = 8
    print(f"lines={view.tolist()}\nboard={board.tolist()}")
    stack = np.stack([view, view.T])
    top = board[1]
    print(f"stack[1]={view.T.tolist()}\ntop={top.tolist()}")
    return board.sum()
