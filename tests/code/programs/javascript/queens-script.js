const N = 5;
const queens = [];

function safe(row, col) {
  return queens.slice(0, row).every((c, r) => c !== col && Math.abs(c - col) !== row - r);
}

function solve(row) {
  if (row === N) {
    console.log("solution:", queens);
    return;
  }
  for (let col = 0; col < N; col++) {
    if (safe(row, col)) {
      queens[row] = col;
      solve(row + 1);
    }
  }
}

if (require.main === module) solve(0);
