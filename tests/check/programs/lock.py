def turn(key):
    m = len(key)
    return [[key[m - 1 - c][r] for c in range(m)] for r in range(m)]


def fits(key, lock, top, left):
    m, n = len(key), len(lock)
    for r in range(n):
        for c in range(n):
            inside = 0 <= r - top < m and 0 <= c - left < m
            bump = key[r - top][c - left] if inside else 0
            if bump + lock[r][c] != 1:
                return False
    return True


def solution(key, lock):
    m, n = len(key), len(lock)
    turned = key
    for _ in range(4):
        for top in range(-m, n):
            for left in range(-m, n):
                if fits(turned, lock, top, left):
                    return True
        turned = turn(turned)
    return False
