// input: n = 4
function queens(n) {
  const q = [];
  let count = 0;
  function ok(c) {
    for (i = 0; i < q.length; i++) if (q[i] === c || Math.abs(q[i] - c) === q.length - i) return false;
    return true;
  }
  function go() {
    if (q.length === n) { count++; return; }
    for (i = 0; i < n; i++) { // finds: leaked-variable i
      const c = i;
      if (ok(c)) { q.push(c); go(); q.pop(); }
    }
  }
  go();
  return count;
}
