function solution(clockHands) {
    let n = clockHands.length, best = Infinity;
    for (let top = 0; top < 1 << 2 * n; top++) {
        let turns = Array.from({ length: n + 2 }, () => Array(n + 2).fill(0));
        let total = 0;
        let solved = true;
        for (let c = 1; c <= n; c++)
            total += turns[1][c] = top >> 2 * (c - 1) & 3;
        for (let r = 1; r <= n; r++)
            for (let c = 1; c <= n; c++) {
                let above = (clockHands[r - 1][c - 1] + turns[r - 1][c] + turns[r][c - 1] + turns[r][c] + turns[r][c + 1]) % 4;
                if (r < n)
                    total += turns[r + 1][c] = (4 - above) % 4;
                else if (above != 0)
                    solved = false;
            }
        if (solved && total < best)
            best = total;
    }
    return best;
}
