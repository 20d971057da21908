// input: n = 6
var totalNQueens = function (n) {
  const cols = new Set(), down = new Set(), up = new Set();
  let count = 0;
  const place = (r) => {
    if (r === n) {
      count++;
      return;
    }
    for (let c = 0; c < n; c++) {
      if (cols.has(c) || down.has(r - c) || up.has(r + c)) continue;
      cols.add(c);
      down.add(r - c);
      up.add(r + c);
      place(r + 1);
      cols.delete(c);
      down.delete(r - c);
      up.delete(r + c);
    }
  };
  place(0);
  return count;
};
