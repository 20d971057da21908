const n = 5;
const queens = [];
const columns = new Set();
const falling = new Set();
const rising = new Set();
const results = [];

function place(row) { // @enter
  if (row === n) {
    results.push([...queens]); // @solution
    return 1; // @return.solution
  }
  let count = 0;
  for (let col = 0; col < n; col++) {
    const down = row - col, up = row + col;
    if (columns.has(col)) continue; // @prune.column
    if (falling.has(down) || rising.has(up))
      continue; // @prune.diagonal
    queens.push(col); // @choose
    columns.add(col); // @choose
    falling.add(down); // @choose
    rising.add(up); // @choose
    count += place(row + 1); // @choose
    queens.pop(); // @undo
    columns.delete(col); // @undo
    falling.delete(down); // @undo
    rising.delete(up); // @undo
  }
  return count; // @return
}

console.log(place(0));
console.log(results.join("\n"));
