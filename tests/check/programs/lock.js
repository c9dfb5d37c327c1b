function turn(key) {
    let m = key.length;
    let turned = Array.from({ length: m }, () => Array(m).fill(0));
    for (let r = 0; r < m; r++)
        for (let c = 0; c < m; c++)
            turned[r][c] = key[m - 1 - c][r];
    return turned;
}

function fits(key, lock, top, left) {
    let m = key.length, n = lock.length;
    for (let r = 0; r < n; r++)
        for (let c = 0; c < n; c++) {
            let inside = r >= top && r < top + m && c >= left && c < left + m;
            let bump = inside ? key[r - top][c - left] : 0;
            if (bump + lock[r][c] != 1)
                return false;
        }
    return true;
}

function solution(key, lock) {
    let m = key.length, n = lock.length;
    let turned = key;
    for (let i = 0; i < 4; i++, turned = turn(turned))
        for (let top = -m; top < n; top++)
            for (let left = -m; left < n; left++)
                if (fits(turned, lock, top, left))
                    return true;
    return false;
}
