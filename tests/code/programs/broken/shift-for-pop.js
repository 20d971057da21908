// input: n = 4, k = 2
var combine = function(n, k) {
  const res = [], path = [];
  function go(s) {
    if (path.length === k) { res.push([...path]); return; }
    for (let i = s; i <= n; i++) {
      path.push(i); // finds: not-undone path
      go(i + 1);
      path.shift();
    }
  }
  go(1);
  return res;
};
