// input: s = "aab"
var partition = function(s) {
  const res = [];
  function go(i, cur) {
    if (i === s.length) {
      const copy = cur;
      res.push(copy); // finds: not-copied cur
      return;
    }
    for (let j = i + 1; j <= s.length; j++) {
      const t = s.slice(i, j);
      if (t !== [...t].reverse().join("")) continue;
      cur.push(t);
      go(j, cur);
      cur.pop();
    }
  }
  go(0, []);
  return res;
};
