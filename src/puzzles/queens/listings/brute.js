const n = 5;
const queens = [];
const results = [];

function clash() {
  for (let a = 0; a < n; a++) {
    for (let b = 0; b < a; b++) {
      const gap = Math.abs(queens[a] - queens[b]);
      if (gap === 0 || gap === a - b) return true;
    }
  }
  return false;
}

function place(row) { // @enter
  if (row === n) {
    if (clash()) {
      return 0; // @prune.clash @return.prune
    }
    results.push([...queens]); // @solution
    return 1; // @return.solution
  }
  let count = 0;
  for (let col = 0; col < n; col++) {
    queens.push(col); // @choose
    count += place(row + 1); // @choose
    queens.pop(); // @undo
  }
  return count; // @return
}

console.log(place(0));
console.log(results.join("\n"));
