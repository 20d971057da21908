const n = 5;
const columns = [];
const falling = [];
const rising = [];

function place(row) {
  let count = 0; // @enter
  if (row === n) {
    return 1; // @solution @return.solution
  }
  for (let col = 0; col < n; col++) {
    const down = row - col + n;
    const up = row + col;
    if (columns[col]) {
      continue; // @prune.column
    }
    if (falling[down] || rising[up]) {
      continue; // @prune.diagonal
    }
    columns[col] = falling[down] = rising[up] = true;
    count += place(row + 1);
    columns[col] = falling[down] = rising[up] = false;
  }
  return count; // @return
}

console.log(place(0));
