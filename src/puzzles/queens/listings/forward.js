const n = 5;
const lines = [...Array(n).keys()];
const queens = Array(n).fill(-1);
const results = [];

function safe(row, col) {
  return queens.every((c, r) => {
    if (c < 0) return true;
    const gap = Math.abs(col - c);
    return gap !== 0 && gap !== Math.abs(row - r);
  });
}

function options(row) {
  return lines.filter((col) => safe(row, col));
}

function tightest() {
  const rows = lines.filter((r) => queens[r] < 0);
  const room = (r) => options(r).length;
  return rows.sort((a, b) => room(a) - room(b))[0];
}

function place(left) { // @enter
  if (left === 0) {
    results.push([...queens]); // @solution
    return 1; // @return.solution
  }
  const row = tightest();
  if (options(row).length === 0) {
    return 0; // @prune.blocked @return.prune
  }
  let count = 0;
  for (const col of options(row)) {
    queens[row] = col; // @choose
    count += place(left - 1); // @choose
    queens[row] = -1; // @undo
  }
  return count; // @return
}

console.log(place(n));
console.log(results.join("\n"));
