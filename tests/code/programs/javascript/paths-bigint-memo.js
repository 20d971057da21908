// input: rows = 36, columns = 36
function countPaths(rows, columns) {
  const memo = new Map();
  function from(r, c) {
    if (r === rows || c === columns) return 1n;
    const key = `${r},${c}`;
    if (memo.has(key)) return memo.get(key);
    const ways = from(r + 1, c) + from(r, c + 1);
    memo.set(key, ways);
    return ways;
  }
  return from(0, 0);
}
