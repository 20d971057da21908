const memo = new Map();

function wins(row) {
  const key = row.join("");
  if (memo.has(key)) {
    return memo.get(key); // @memo
  }
  const last = row.length - 1; // @enter
  for (let i = 0; i < last; i++) {
    if (row[i] === "+" && row[i + 1] === "+") {
      row[i] = row[i + 1] = "-"; // @choose
      const winning = !wins(row); // @choose
      row[i] = row[i + 1] = "+"; // @undo
      if (winning) { // @cutoff
        memo.set(key, true);
        return true; // @return.cutoff
      }
    }
  }
  memo.set(key, false);
  return false; // @return
}

console.log(wins([..."+++++++++"]));
