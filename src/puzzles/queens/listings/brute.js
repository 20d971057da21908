const n = 5;
const queens = [];

function clash() {
  for (let a = 0; a < n; a++) {
    for (let b = 0; b < a; b++) {
      const gap = Math.abs(queens[a] - queens[b]);
      if (gap === 0 || gap === a - b) return true;
    }
  }
  return false;
}

function place(row) {
  let count = 0; // @enter
  if (row === n) {
    if (clash()) {
      return 0; // @prune.clash @return.prune
    }
    return 1; // @solution @return.solution
  }
  for (let col = 0; col < n; col++) {
    queens[row] = col;
    count += place(row + 1);
  }
  return count; // @return
}

console.log(place(0));
