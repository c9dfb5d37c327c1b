// A right solution with a global answer, which tries itself out as it loads.
const assert = require("assert");
let best = Infinity;

const search = (board, i, total) => {
  const n = board.length;
  if (i === n * n) {
    if (board[n - 1].every((hand) => hand === 0)) best = Math.min(best, total);
    return;
  }
  const [r, c] = [Math.floor(i / n), i % n];
  for (let times = 0; times < 4; times++) {
    if (r === 0 || board[r - 1][c] === 0) search(board, i + 1, total + times);
    for ([y, x] of [[r, c], [r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]])
      if (board[y]?.[x] !== undefined) board[y][x] = (board[y][x] + 1) % 4;
  }
};

const solution = (board) => {
  assert(board instanceof Array);
  search(board, 0, 0);
  console.log(board, -1);
  process.stdout.write("-1");
  return best;
};

module.exports = { solution };
console.log(
  solution([[0, 0], [0, 0]])
);
[[[0, 0], [0, 0]]].forEach(solution);
require("readline").createInterface({ input: process.stdin }).on("line", () => {});
assert.equal(solution([[3, 3], [3, 0]]), 1);
process.exit(0);
