// input: n = 4
function queens(n) {
  const q = Array(n).fill(-1), out = [];
  function go(r) {
    if (r === n) return out.push(q); // finds: not-copied q
    for (let c = 0; c < n; c++) {
      if (q.slice(0, r).some((x, i) => x === c || Math.abs(x - c) === r - i)) continue;
      q[r] = c;
      go(r + 1);
    }
  }
  go(0);
  return out;
}
