// input: s = "abc"
function perms(s) {
  const res = [];
  function go(left, cur) {
    if (!left) { res.push(cur); return; }
    for (let i = 0; i < left.length; i++) {
      cur += left[i]; // finds: not-undone cur
      go(left.slice(0, i) + left.slice(i + 1), cur);
    }
  }
  go(s, "");
  return res;
}
