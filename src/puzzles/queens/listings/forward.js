const n = 5;
const lines = [...Array(n).keys()];
const queens = new Map();

function free(row) {
  let cols = lines;
  for (const [r, c] of queens) {
    const banned = [c, c + row - r, c - row + r];
    cols = cols.filter((col) => !banned.includes(col));
  }
  return cols;
}

function place(left) {
  let count = 0; // @enter
  if (left === 0) {
    return 1; // @solution @return.solution
  }
  const rows = lines.filter((r) => !queens.has(r));
  const [row] = rows.sort((a, b) => free(a).length - free(b).length);
  if (free(row).length === 0) {
    return 0; // @prune.blocked @return.prune
  }
  for (const col of free(row)) {
    queens.set(row, col);
    count += place(left - 1);
    queens.delete(row);
  }
  return count; // @return
}

console.log(place(n));
