// input: n = 4, k = 2
function combine(n, k) {
  const res = [];
  function go(s, path) {
    if (path.length === k) { res.push([...path]); return; }
    for (let i = s; i <= n; i++) {
      path.push(i); // finds: not-undone path
      go(i + 1, path);
      path = path.slice(0, -1);
    }
  }
  go(1, []);
  return res;
}
