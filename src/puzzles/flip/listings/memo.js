const memo = new Map();

function wins(row) {
  if (memo.has(row)) {
    return memo.get(row); // @memo
  }
  const last = row.length - 1; // @enter
  for (let i = 0; i < last; i++) {
    if (row.startsWith("++", i)) {
      const after = `${row.slice(0, i)}--${row.slice(i + 2)}`;
      if (!wins(after)) {
        memo.set(row, true); // @cutoff
        return true; // @return.cutoff
      }
    }
  }
  memo.set(row, false);
  return false; // @return
}

console.log(wins("+++++++++"));
