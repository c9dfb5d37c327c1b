"""The two puzzles and their known mistakes, written plainly and with nothing of the solver's."""
from itertools import product


def turned(grid):
    return [list(row) for row in zip(*grid[::-1])]


def turns_of(key):
    return [key, turned(key), turned(turned(key)), turned(turned(turned(key)))]


def cells_of(grid, value):
    return [(r, c) for r, row in enumerate(grid) for c, held in enumerate(row) if held == value]


def placements(key, lock):
    """Each placement that touches the lock, with its clashes and its open holes."""
    m, n, holes = len(key), len(lock), set(cells_of(lock, 0))
    for turn, own in enumerate(turns_of(key)):
        bumps = cells_of(own, 1)
        for row, col in product(range(1 - m, n), repeat=2):
            over = {(r + row, c + col) for r, c in bumps if 0 <= r + row < n and 0 <= c + col < n}
            yield (turn, row, col), over - holes, holes - over


def openings(key, lock):
    return [at for at, clashes, left in placements(key, lock) if not clashes and not left]


def cut_lock(rng, m, n, at):
    key = [[int(rng.random() < 0.6) for _ in range(m)] for _ in range(m)]
    over = {(r + at[1], c + at[2]) for r, c in cells_of(turns_of(key)[at[0]], 1)}
    return key, [[int((r, c) not in over) for c in range(n)] for r in range(n)]


def press(hands, r, c, times):
    for row, col in (r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= row < len(hands) and 0 <= col < len(hands):
            hands[row][col] = (hands[row][col] + times) % 4


def chases(board, force=lambda above: -above % 4):
    """For each top row: its turns, and whether they clear the last row."""
    n = len(board)
    for top in product(range(4), repeat=n):
        hands, turns = [row[:] for row in board], []
        for r, c in product(range(n), repeat=2):
            turns.append(force(hands[r - 1][c]) if r else top[c])
            press(hands, r, c, turns[-1])
        yield turns, not any(hands[-1])


def solutions(board):
    return [turns for turns, clears in chases(board) if clears]


def cheapest(board):
    found = solutions(board)
    least = min(map(sum, found))
    return [turns for turns in found if sum(turns) == least]


def board_solved_by(turns, n):
    hands = [[0] * n for _ in range(n)]
    for i, times in enumerate(turns):
        press(hands, i // n, i % n, -times)
    return hands


def right_answer(*grids):
    if len(grids) == 1:
        return sum(cheapest(*grids)[0])
    return bool(openings(*grids)) or not cells_of(grids[1], 0)


def accepting(accepts):
    return lambda key, lock: [any(accepts(key, lock, *each) for each in placements(key, lock))]


def opening(where):
    return lambda key, lock: [any(where(len(lock), *at) for at in openings(key, lock))]


def is_under(key, at, cell):
    return 0 <= cell[0] - at[1] < len(key) and 0 <= cell[1] - at[2] < len(key)


def is_among_holes(lock, cell):
    holes = cells_of(lock, 0)
    return holes and all(min(line) <= i <= max(line) for i, line in zip(cell, zip(*holes)))


def least(all_turns):
    return min(map(sum, all_turns), default=None)


# What a program with each mistake may answer. None stands for any wrong answer.
MISTAKES = {
    'offsets-from-zero': opening(lambda n, turn, row, col: min(row, col) >= 0),
    'offsets-stop-short': opening(lambda n, turn, row, col: max(row, col) < n - 1),
    'one-turn': opening(lambda n, turn, row, col: turn < 2),
    'bump-on-bump': accepting(lambda key, lock, at, clashes, left: not left),
    'overlap-only': accepting(lambda key, lock, at, clashes, left: not clashes and not any(
        is_under(key, at, hole) for hole in left)),
    'holes-box': accepting(lambda key, lock, at, clashes, left: not left and not any(
        is_among_holes(lock, clash) for clash in clashes)),
    'late-clash': accepting(lambda key, lock, at, clashes, left: not left and all(
        hole < clash for hole in cells_of(lock, 0) for clash in clashes)),
    'flips-too': lambda key, lock: [bool(openings(key, lock) or openings(key[::-1], lock))],
    'mirrored-key': lambda key, lock: [any(at[0] == 0 for own in (key, turned(key[::-1]))
                                           for at in openings(own, lock))],
    'top-row': lambda board: [least(t for t in solutions(board) if not any(t[:len(board)])),
                              sum(next(chases(board))[0])],
    'last-row': lambda board: [least(turns for turns, _ in chases(board))],
    'first-solution': lambda board: [
        sum(solutions(board)[0]), sum(min(solutions(board), key=lambda t: t[:len(board)][::-1]))],
    'three-choices': lambda board: [least(t for t in solutions(board) if 3 not in t[:len(board)])],
    'turns-above': lambda board: [
        None, least(turns for turns, clears in chases(board, lambda above: above) if clears)],
}


def in_every_cheapest(holds):
    return lambda board: all(holds(turns, len(board)) for turns in cheapest(board))


def count(grid, value):
    return len(cells_of(grid, value))


TRAITS = {
    'the key is smaller than the lock (M < N)': lambda key, lock: len(key) < len(lock),
    'the key is as large as the lock (M = N)': lambda key, lock: len(key) == len(lock),
    'the key is larger than 3×3': lambda key, lock: len(key) > 3,
    'the lock is larger than 3×3': lambda key, lock: len(lock) > 3,
    'the lock is 3×3': lambda key, lock: len(lock) == 3,
    "the key's size is even": lambda key, lock: len(key) % 2 == 0,
    "the key's size is odd": lambda key, lock: len(key) % 2 == 1,
    'the lock has no holes': lambda key, lock: count(lock, 0) == 0,
    'the lock has just one hole': lambda key, lock: count(lock, 0) == 1,
    'the lock has more than one hole': lambda key, lock: count(lock, 0) > 1,
    'the key has as many bumps as the lock has holes':
        lambda key, lock: count(key, 1) == count(lock, 0),
    'the key has more bumps than the lock has holes':
        lambda key, lock: count(key, 1) > count(lock, 0),
    'the key has no bumps': lambda key, lock: count(key, 1) == 0,
    'an edge of the key has no bumps':
        lambda key, lock: any(not any(own[0]) for own in turns_of(key)),
    'the key can fill every hole, but only with a bump on a bump':
        lambda key, lock: MISTAKES['bump-on-bump'](key, lock)[0] and not openings(key, lock),
    'the board has several solutions, as at 4×4 and 5×5': lambda board: len(solutions(board)) > 1,
    'the board is 2×2': lambda board: len(board) == 2,
    'the board is larger than 2×2': lambda board: len(board) > 2,
    "the board's size is even": lambda board: len(board) % 2 == 0,
    "the board's size is odd": lambda board: len(board) % 2 == 1,
    'every hand is at 12 already': lambda board: not any(map(any, board)),
    'the cheapest solution turns the last row': in_every_cheapest(lambda t, n: any(t[-n:])),
    'the cheapest solution turns some clock 3 times': in_every_cheapest(lambda t, n: 3 in t),
}
