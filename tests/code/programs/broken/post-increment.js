// input: n = 2
function bits(n) {
  const res = [];
  function go(i, cur) {
    if (i === n) { res.push(cur); return; }
    go(i++, cur); // finds: no-progress go
    go(i, cur + 1);
  }
  go(0, 0);
  return res;
}
